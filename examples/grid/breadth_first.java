// A solution of 13460 that moves the letters on a copy of the grid.

import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int LIMIT = 10, GONE = -1;
    static final int[] DOWN = {0, 0, -1, 1}, ACROSS = {-1, 1, 0, 0};
    static int rows, cols;

    static int find(char[][] grid, char letter) {
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                if (grid[row][col] == letter) return row * cols + col;
        return GONE;
    }

    static void roll(char[][] grid, char letter, int way) {
        int cell = find(grid, letter);
        if (cell == GONE) return;
        int row = cell / cols, col = cell % cols;
        grid[row][col] = '.';
        while (grid[row + DOWN[way]][col + ACROSS[way]] == '.') {
            row += DOWN[way];
            col += ACROSS[way];
        }
        if (grid[row + DOWN[way]][col + ACROSS[way]] != 'O') grid[row][col] = letter;
    }

    static char[][] tilted(char[][] grid, int way) {
        char[][] copy = new char[rows][];
        for (int row = 0; row < rows; row++) copy[row] = grid[row].clone();
        // Red rolls twice, since blue may have been in its way.
        for (char letter : "RBR".toCharArray()) roll(copy, letter, way);
        return copy;
    }

    static class Position {
        char[][] grid;
        int tilts;

        Position(char[][] grid, int tilts) {
            this.grid = grid;
            this.tilts = tilts;
        }
    }

    static int search(char[][] start) {
        boolean[][] seen = new boolean[100][100];
        ArrayDeque<Position> queue = new ArrayDeque<>();
        seen[find(start, 'R')][find(start, 'B')] = true;
        queue.add(new Position(start, 0));
        while (!queue.isEmpty()) {
            Position from = queue.poll();
            if (from.tilts == LIMIT) break;
            for (int way = 0; way < 4; way++) {
                char[][] after = tilted(from.grid, way);
                int red = find(after, 'R'), blue = find(after, 'B');
                if (blue == GONE) continue;
                if (red == GONE) return from.tilts + 1;
                if (seen[red][blue]) continue;
                seen[red][blue] = true;
                queue.add(new Position(after, from.tilts + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        rows = input.nextInt();
        cols = input.nextInt();
        char[][] start = new char[rows][];
        for (int row = 0; row < rows; row++) start[row] = input.next().toCharArray();
        System.out.println(search(start));
    }
}
