// A solution of 13460 that moves the letters on a copy of the grid.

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

    static int best = LIMIT + 1;

    static void search(char[][] grid, int tilts, int last) {
        if (tilts == LIMIT) return;
        for (int way = 0; way < 4; way++) {
            if (way / 2 == last / 2) continue;
            char[][] after = tilted(grid, way);
            int red = find(after, 'R'), blue = find(after, 'B');
            if (blue == GONE) continue;
            if (red == GONE) best = Math.min(best, tilts + 1);
            else search(after, tilts + 1, way);
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        rows = input.nextInt();
        cols = input.nextInt();
        char[][] start = new char[rows][];
        for (int row = 0; row < rows; row++) start[row] = input.next().toCharArray();
        search(start, 0, 4);
        System.out.println(best <= LIMIT ? best : -1);
    }
}
