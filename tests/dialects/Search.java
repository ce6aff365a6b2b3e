import java.util.*;

public class Search {
    static String row;

    static int roll(int x) {
        return row.charAt(x + 1) == '#' ? x : roll(x + 1);
    }

    public static void main(String[] args) {
        row = new Scanner(System.in).next();
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 2, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.pollLast();
            int rx = now[0], bx = now[1], count = now[2];
            if (count > 10) break;
            System.out.println(count);
            queue.add(new int[] {roll(rx), roll(bx), count + 1});
        }
    }
}
