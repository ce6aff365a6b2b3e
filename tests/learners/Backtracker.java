// Tries every sequence of ten tilts, with no pruning and a new grid for each.
import java.io.*;

class Grid {
    char[][] cells;
    boolean redIn, blueIn;

    Grid tilted(int dr, int dc) {
        Grid next = new Grid();
        int n = cells.length, m = cells[0].length;
        next.cells = new char[n][];
        for (int i = 0; i < n; i++) next.cells[i] = cells[i].clone();
        for (int a = 1; a < n - 1; a++)
            for (int b = 1; b < m - 1; b++) next.slide(dr > 0 ? n - 1 - a : a, dc > 0 ? m - 1 - b : b, dr, dc);
        return next;
    }

    void slide(int r, int c, int dr, int dc) {
        char marble = cells[r][c];
        if (marble != 'R' && marble != 'B') return;
        cells[r][c] = '.';
        while (cells[r + dr][c + dc] == '.') { r += dr; c += dc; }
        if (cells[r + dr][c + dc] != 'O') cells[r][c] = marble;
        else if (marble == 'R') redIn = true;
        else blueIn = true;
    }
}

public class Main {
    static int best = Integer.MAX_VALUE;

    static void go(Grid grid, int depth) {
        if (grid.blueIn) return;
        if (grid.redIn) { best = Math.min(best, depth); return; }
        if (depth == 10) return;
        go(grid.tilted(-1, 0), depth + 1);
        go(grid.tilted(1, 0), depth + 1);
        go(grid.tilted(0, -1), depth + 1);
        go(grid.tilted(0, 1), depth + 1);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        Grid grid = new Grid();
        grid.cells = new char[Integer.parseInt(in.readLine().split(" ")[0])][];
        for (int i = 0; i < grid.cells.length; i++) grid.cells[i] = in.readLine().toCharArray();
        go(grid, 0);
        System.out.println(best == Integer.MAX_VALUE ? -1 : best);
    }
}
