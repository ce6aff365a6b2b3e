// Breadth-first search. The marble nearer the far wall moves first.
import java.io.*;
import java.util.*;

public class Main {
    static char[][] map;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static void move(int[] m, int[] other, int d) {
        while (map[m[0]][m[1]] != 'O') {
            int r = m[0] + dr[d], c = m[1] + dc[d];
            if (map[r][c] == '#') break;
            if (r == other[0] && c == other[1] && map[r][c] != 'O') break;
            m[0] = r;
            m[1] = c;
        }
    }

    static int search(int[] start) {
        boolean[][][][] visited = new boolean[10][10][10][10];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[4] > 10) return -1;
            if (map[now[2]][now[3]] == 'O') continue;
            if (map[now[0]][now[1]] == 'O') return now[4];
            if (visited[now[0]][now[1]][now[2]][now[3]]) continue;
            visited[now[0]][now[1]][now[2]][now[3]] = true;
            for (int d = 0; d < 4; d++) {
                int[] red = {now[0], now[1]}, blue = {now[2], now[3]};
                boolean redFirst = (red[0] - blue[0]) * dr[d] + (red[1] - blue[1]) * dc[d] > 0;
                if (redFirst) move(red, blue, d);
                move(blue, red, d);
                if (!redFirst) move(red, blue, d);
                queue.add(new int[] {red[0], red[1], blue[0], blue[1], now[4] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        map = new char[n][m];
        int[] start = new int[5];
        for (int i = 0; i < n; i++) {
            String line = in.next();
            for (int j = 0; j < m; j++) {
                map[i][j] = line.charAt(j);
                if (map[i][j] == 'R') { start[0] = i; start[1] = j; }
                if (map[i][j] == 'B') { start[2] = i; start[3] = j; }
            }
        }
        System.out.println(search(start));
    }
}
