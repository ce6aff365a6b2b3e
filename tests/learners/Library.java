// Not a solution: it prints what the parts of the library that solutions use give.
import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    enum Way { LEFT, RIGHT }

    record Pair(int red, int blue) {}

    static class Ball implements Cloneable {
        int[] at = {1, 2};

        @Override
        public Ball clone() throws CloneNotSupportedException {
            return (Ball) super.clone();
        }
    }

    static int runs;

    public static void main(String[] words) throws Exception {
        System.out.println(runs++ == 0 ? "first run" : "a later run");
        assert runs == 0;
        Scanner scanner = new Scanner(System.in);
        System.out.println(scanner.nextInt() + " " + scanner.hasNextInt() + " " + scanner.nextLong() + "[" + scanner.nextLine() + "]");
        System.out.println(scanner.hasNextInt() + scanner.next() + scanner.nextLine() + scanner.nextLine() + scanner.hasNext());
        System.setIn(new FileInputStream("res/input.txt"));
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).sum());
        System.out.println(new StringTokenizer(reader.readLine(), "#", true).countTokens() + Arrays.toString(reader.readLine().split("")));
        StreamTokenizer tokens = new StreamTokenizer(new FileReader(new File("input.txt")));
        tokens.nextToken();
        System.out.printf("%d %s %5.2f 구슬%n", (int) tokens.nval, Way.valueOf("RIGHT"), 1 / 3.0);

        Set<Object> seen = new HashSet<>(List.of(new Point(1, 2), new Pair(3, 4)));
        System.out.println(seen.contains(new Point(1, 2)) + " " + seen.contains(new Pair(3, 4)) + new Point(5, 6).clone() + new Pair(7, 8));
        System.out.println(Objects.hash(1, "a") + " " + new Ball().clone().at[1] + " " + (Integer.MIN_VALUE / -runs) + " " + (-7 % 2));
        Integer small = 100, same = 100, large = 1000, equal = 1000;
        System.out.println((small == same) + " " + (large == equal) + " " + ("R" == "R") + " " + ("#R".split("")[1] == "R"));
        PriorityQueue<int[]> queue = new PriorityQueue<>((one, other) -> one[0] - other[0]);
        for (int index = 0; index < 9; index++) queue.add(new int[] {index % 3, index});
        System.out.println(Stream.generate(queue::poll).limit(9).map(it -> "" + it[1]).collect(Collectors.joining()));
        Stack<Character> stack = new Stack<>();
        outer:
        for (char letter : "LRUD".toCharArray()) {
            switch (letter) {
                case 'D': break outer;
                default: stack.push(letter);
            }
        }
        System.out.println(stack + " " + new LinkedList<>(stack).pollLast() + new ArrayDeque<>(stack).pop() + new LinkedList<>().poll());
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.println(new StringBuilder("dne eht").reverse());
        out.flush();
        out.println("never flushed");
        try {
            System.exit(0);
        } finally {
            System.out.println("past the exit");
        }
    }
}
