// Ways of writing a value that a recorder could miss or get wrong.
import java.io.*;
import java.util.*;

public class Ways {
    static int total;
    static final int[] STEPS = {1, -1};

    static class Marble {
        int row;
        char letter = 'R';

        Marble() {
            this(1);
        }

        Marble(int first) {
            row = first;
        }
    }

    static char wipe(char[] row) {
        Arrays.fill(row, 1, 3, '.');
        Ways.total++;
        return 0;
    }

    public static void main(String[] arguments) throws IOException {
        Scanner in = new Scanner(System.in);
        in.nextLine();
        char[][] grid = {in.next().toCharArray(), in.next().toCharArray()};
        wipe(grid[1]);
        Queue<Marble> queue = new ArrayDeque<>(List.of(new Marble()));
        byte small = 127;
        small++;
        int[] large = {1000, 1000};
        int at;
        if ((at = 0) == 0 && large[at++] == large[at]) queue.peek().row = 5;
        outer:
        for (int step : STEPS) if (step > 0) break outer;
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(grid[1][1] + "\n");
        out.flush();
        large[total + 1] = 0;
    }
}
