import java.util.Scanner;

public class Main {
    static char[][] grid;

    static class Marble {
        int row, col;
    }

    static void tilt(Marble red, Marble blue, int down, int across) {
        // Roll both marbles by (down, across). One that drops stays on the hole.
        // 두 구슬을 (down, across) 방향으로 굴리세요. 빠진 구슬은 구멍 칸에 둡니다.
    }

    static Marble find(char letter) {
        Marble marble = new Marble();
        while (new String(grid[marble.row]).indexOf(letter) < 0) marble.row++;
        marble.col = new String(grid[marble.row]).indexOf(letter);
        return marble;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        grid = new char[input.nextInt()][input.nextInt()];
        for (int row = 0; row < grid.length; row++) grid[row] = input.next().toCharArray();
        Marble red = find('R'), blue = find('B');
        int[] down = {0, 0, -1, 1}, across = {-1, 1, 0, 0};
        for (char direction : input.next().toCharArray()) {
            int way = "LRUD".indexOf(direction);
            tilt(red, blue, down[way], across[way]);
            boolean hasLost = grid[blue.row][blue.col] == 'O';
            if (hasLost || grid[red.row][red.col] == 'O') {
                System.out.println(hasLost ? "lose" : "win");
                break;
            }
            System.out.println(red.row + " " + red.col + " " + blue.row + " " + blue.col);
        }
    }
}
