// Not a solution: it prints what the parts of the library that solutions use give.
import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    enum Way { LEFT, RIGHT }

    record Pair(int red, int blue) {}

    static class 구슬 implements Cloneable {
        int[] at = {1, 2};

        @Override
        public 구슬 clone() throws CloneNotSupportedException {
            return (구슬) super.clone();
        }
    }

    static int runs;

    /** Each of these is otherwise in TeaVM's own library. */
    @SuppressWarnings("try")
    static void whereTeaVmDiffers() throws IOException {
        System.out.println("#R.".toCharArray());
        System.out.print(true);
        System.out.print(2.5f);
        System.out.println(Stream.of(1, 2).reduce(0, Integer::sum) + " " + Stream.of("a b").map(it -> it.split(" ")).count());
        try (BufferedReader in = new BufferedReader(new FileReader("input.txt"))) {
            System.out.println(in.ready() + in.readLine());
            in.close();
        }
        System.out.println(Arrays.toString(Arrays.copyOfRange(new int[] {1, 2}, 1, 4)));
        Deque<Integer> deque = new ArrayDeque<>(List.of(1, 2, 3, 4, 5, 6));
        System.out.println(deque.removeIf(it -> it % 2 == 1) + " " + deque);
        Long small = 127L, same = 127L, large = 128L, equal = 128L;
        System.out.println(Arrays.deepEquals(new long[][] {{1}}, new long[][] {{1}}) + " " + (small == same) + (large == equal));
        for (int kind = 0; kind < 3; kind++) {
            Object flat = kind == 0 ? new int[1] : kind == 1 ? new char[1] : new String[1];
            Object[] deep = kind == 0 ? new int[1][1] : kind == 1 ? new char[2][1] : new String[3][1];
            System.out.println((flat instanceof char[]) + " " + deep.length + (deep[0] instanceof int[]));
        }
        short[][][] cube = new short[1][1][2];
        Arrays.fill(cube[0][0], (short) 7);
        System.out.println(Arrays.deepToString(Arrays.copyOfRange(cube[0], 0, 2)));
        List<?>[] lists = {new ArrayList<>(), new LinkedList<>()};
        Number[][] numbers = {new Integer[] {1}, {2L, 3.0}};
        System.out.println(Arrays.toString(lists) + Arrays.deepToString(numbers));
        Map<String, Integer> ways = new HashMap<>();
        for (String way : "left right up down L R U D".split(" ")) ways.merge(way, 1, Integer::sum);
        Set<Point> cells = new HashSet<>();
        PriorityQueue<int[]> ties = new PriorityQueue<>(Comparator.comparingInt(it -> it[0]));
        for (int index = 0; index < 14; index++) {
            cells.add(new Point(index / 3, index));
            ties.add(new int[] {index % 2, index});
        }
        System.out.println(ways + " " + cells.stream().map(it -> it.y).collect(Collectors.toList()));
        while (!ties.isEmpty()) System.out.print(ties.poll()[1] + " ");
        System.out.printf("%d%% %,d %05.1f %s%n", Integer.MIN_VALUE / (runs - 2), 1234567, 0.25, Character.isLetter('가'));
        System.out.println((int) (runs / 0.0) + " " + (long) ((runs - 1) / 0.0) + " " + Math.log10(1000) + " " + (runs + 6.5) % 2 + " " + (runs << 33));
    }

    public static void main(String[] words) throws Exception {
        System.out.println(runs++ == 0 ? "first run" : "a later run");
        assert runs == 0;
        whereTeaVmDiffers();
        Scanner scanner = new Scanner(System.in);
        System.out.println(scanner.nextInt() + " " + scanner.hasNextInt() + " " + scanner.nextLong() + "[" + scanner.nextLine() + "]");
        System.out.println(scanner.hasNextInt() + scanner.next() + scanner.nextLine() + scanner.nextLine() + scanner.hasNext());
        System.setIn(new FileInputStream("input.txt"));
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).sum());
        System.out.println(new StringTokenizer(reader.readLine(), "#", true).countTokens() + Arrays.toString(reader.readLine().split("")));
        for (String text : new String[] {"", " ", " a  b ", "a b c"}) {
            System.out.println(text.split(" ").length + " " + text.split("").length + Arrays.toString(text.split("\\s+", 2)));
        }
        StreamTokenizer tokens = new StreamTokenizer(new FileReader(new File("input.txt")));
        tokens.nextToken();
        System.out.printf("%2d %s %5.2f 구슬%n", (int) tokens.nval, Way.valueOf("RIGHT"), 1 / 3.0);

        Set<Object> seen = new HashSet<>(List.of(new Point(1, 2), new Pair(3, 4)));
        System.out.println(seen.contains(new Point(1, 2)) + " " + seen.contains(new Pair(3, 4)) + new Point(5, 6).clone() + new Pair(7, 8));
        System.out.println(Objects.hash(1, "a") + " " + new 구슬().clone().at[1] + " " + (Integer.MAX_VALUE + runs) + " " + (-7 % 2));
        Integer small = 100, same = 100, large = 1000, equal = 1000;
        System.out.println((small == same) + " " + (large == equal) + " " + ("R" == "R") + " " + ("#R".split("")[1] == "R"));
        PriorityQueue<int[]> queue = new PriorityQueue<>((one, other) -> one[0] - other[0]);
        for (int index = 0; index < 9; index++) queue.add(new int[] {index * 4 % 9, index});
        System.out.println(Stream.generate(queue::poll).limit(9).map(it -> "" + it[1]).collect(Collectors.joining()));
        int[][] rows = Arrays.copyOf(new int[][] {{2}, {1}}, 2).clone();
        Arrays.sort(rows, Comparator.comparingInt(row -> row[0]));
        System.out.println(Arrays.deepToString(rows) + List.of(Way.values()).toArray(new Way[0])[1] + new TreeMap<>(Map.of(2, 'b', 1, 'a')));
        System.out.println(String.join("/", " a ".trim().toUpperCase(), "#".repeat(2), "R.".replace('R', '.'), "a1".replaceAll("\\d", "")));
        System.out.println(new StringBuffer("ab").insert(1, 2.5).append(Long.toBinaryString(5)) + " " + Math.round(Math.pow(4, 10)));
        Stack<Character> stack = new Stack<>();
        outer:
        for (char letter : "LRUD".toCharArray()) {
            switch (letter) {
                case 'D': break outer;
                default: stack.push(letter);
            }
        }
        System.out.println(stack + " " + new LinkedList<>(stack).pollLast() + new ArrayDeque<>(stack).pop() + new LinkedList<>().poll());
        Runnable[] faults = {
            () -> new LinkedList<>().remove(), () -> new ArrayDeque<>().pop(), () -> new Stack<>().peek(),
            () -> new ArrayList<>().get(0), () -> new ArrayDeque<>().add(null),
            () -> new StringTokenizer("").nextToken(), () -> Integer.parseInt("3 5"), () -> Integer.parseInt(""),
            () -> "".substring(1), () -> new StringBuilder().charAt(0), () -> new StringBuilder().deleteCharAt(-1),
            () -> System.arraycopy(new int[1], 0, new int[1], 0, 2), () -> Arrays.fill(new int[1], 0, 2, 0),
            () -> List.of(1).add(1), () -> Arrays.fill(new boolean[1][1], false), () -> Math.floorMod(1, runs - 1),
            () -> { Object[] all = new String[1]; all[0] = 1; }, () -> new TreeSet<Object>().add(new int[1]),
            () -> new PriorityQueue<>().add(new int[1]), () -> new StringBuilder("ab").setCharAt(2, 'c'),
            () -> { List<Integer> all = new ArrayList<>(List.of(1, 2)); for (Integer it : all) all.remove(it); },
            () -> { List<Integer> all = new LinkedList<>(List.of(1)); for (Integer it : all) all.add(it); },
            () -> { for (Object it : seen) seen.add(1); }, () -> { int[][] none = new int[1][runs - 2]; }, () -> new StringTokenizer(null),
        };
        for (Runnable fault : faults) {
            try {
                fault.run();
                System.out.println("no fault");
            } catch (RuntimeException error) {
                System.out.println(error instanceof IndexOutOfBoundsException ? "out of bounds" : error.getClass().getName());
            }
        }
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
