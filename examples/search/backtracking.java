// A solution of 13460. A cell is one number: row * cols + col.

import java.util.Scanner;

public class Main {
    static final int LIMIT = 10;
    static int cols;
    static String grid = "";

    static class Position {
        int red, blue, tilts;

        Position(int red, int blue, int tilts) {
            this.red = red;
            this.blue = blue;
            this.tilts = tilts;
        }
    }

    static int roll(int cell, int step) {
        while (grid.charAt(cell) != 'O' && grid.charAt(cell + step) != '#') cell += step;
        return cell;
    }

    static Position tilt(Position from, int step) {
        Position to = new Position(roll(from.red, step), roll(from.blue, step), from.tilts + 1);
        if (to.red != to.blue || grid.charAt(to.red) == 'O') return to;
        if (Math.abs(to.red - from.red) > Math.abs(to.blue - from.blue)) to.red -= step;
        else to.blue -= step;
        return to;
    }

    static int search(Position start) {
        return deepen(start, 0);
    }

    static int deepen(Position from, int last) {
        int best = LIMIT + 1;
        if (from.tilts == LIMIT) return best;
        for (int step : new int[] {-1, 1, -cols, cols}) {
            if (Math.abs(step) == Math.abs(last)) continue;
            Position to = tilt(from, step);
            if (grid.charAt(to.blue) == 'O') continue;
            if (grid.charAt(to.red) == 'O') return to.tilts;
            best = Math.min(best, deepen(to, step));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt();
        cols = input.nextInt();
        for (int row = 0; row < rows; row++) grid += input.next();
        int fewest = search(new Position(grid.indexOf('R'), grid.indexOf('B'), 0));
        System.out.println(fewest <= LIMIT ? fewest : -1);
    }
}
