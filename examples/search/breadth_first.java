// A solution of 13460. A cell is one number: row * cols + col.

import java.util.ArrayDeque;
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
        boolean[][] seen = new boolean[100][100];
        ArrayDeque<Position> queue = new ArrayDeque<>();
        seen[start.red][start.blue] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            Position from = queue.poll();
            if (from.tilts == LIMIT) break;
            for (int step : new int[] {-1, 1, -cols, cols}) {
                Position to = tilt(from, step);
                if (grid.charAt(to.blue) == 'O') continue;
                if (grid.charAt(to.red) == 'O') return to.tilts;
                if (seen[to.red][to.blue]) continue;
                seen[to.red][to.blue] = true;
                queue.add(to);
            }
        }
        return LIMIT + 1;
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
