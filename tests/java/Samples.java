import java.awt.Point;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** New values for the receivers and the parameters of the calls, with the edges of each kind. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class Samples {
    /** Where the writers write, and what the callbacks were given. */
    static final ByteArrayOutputStream WRITTEN = new ByteArrayOutputStream();
    static final StringBuilder SEEN = new StringBuilder();
    /** The site's javac reads the constant -0.0 as 0.0. */
    private static double zero;
    private static final String BOARD = "3 5\n#R.B# \r\n\n-7 1,000 2.5 true 99999999999";
    private static final Map<Object, Collection<?>> BEHIND = new IdentityHashMap<>();
    /** Many of them share a chain in a small table, and the last makes a table of 16 grow. */
    private static final Integer[] MANY = {33, 1, 17, 65536, -4, 3, 49, 100, 7, 2, 65, 1 << 20, 19};

    static Object[] of(String key) {
        if (key.endsWith(" or not")) {
            List<Object> all = new ArrayList<>(Arrays.asList(of(key.substring(0, key.indexOf(' ')))));
            Collections.addAll(all, null, "a", 1, list(3, 1, 2));
            return all.toArray();
        }
        Object[] found = plain(key);
        found = found == null ? ofArrays(key) : found;
        found = found == null ? ofCollections(key) : found;
        found = found == null ? ofFunctions(key) : found;
        return found == null ? ofStreams(key) : found;
    }

    private static Object[] all(Object... values) {
        return values;
    }

    private static Object[] plain(String key) {
        return switch (key) {
            case "int" -> all(-1, 0, 1, 2, 3, 5, 97);
            case "long" -> all(-1L, 0L, 2L, 97L);
            case "double" -> all(0.0, -2.5, 3.0);
            case "float" -> all(0f, -2.5f, 3f);
            case "char" -> all('a', '#', '가');
            case "boolean", "Boolean" -> all(false, true);
            case "byte", "Byte" -> all((byte) 0, (byte) 3, (byte) -128, (byte) 127);
            case "short", "Short" -> all((short) 0, (short) 3, (short) -32768, (short) 32767);
            case "any int", "Integer" -> all(0, 1, -1, 2, -7, 10, 16, 37, 1000, 65536, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case "any long", "Long" -> all(0L, 1L, -1L, 2L, -7L, 1000L, 1L << 32, 123456789012345L, Long.MIN_VALUE, Long.MAX_VALUE);
            case "any double", "Double" -> all(0.0, -zero, 1.0, 0.5, -2.5, 4.0, 10.0, 0.1 + 0.2, 1 / 3.0, 1e7, 1e-4, 1234.5678,
                    1e19, Double.MAX_VALUE, Double.NaN, Double.NEGATIVE_INFINITY);
            case "any float", "Float" -> all(0f, -(float) zero, 1f, 0.5f, -2.5f, 0.1f, 1 / 3f, 1e7f, 1e-4f, 1234.5678f,
                    Float.MAX_VALUE, Float.NaN, Float.NEGATIVE_INFINITY);
            case "any char", "Character" -> all('a', 'Z', '0', '9', '#', '.', '_', '$', ' ', '\n', '\t', '\0', 'é', '가', '\ud83d', '\ude00');
            case "code point" -> all(-1, 0, 9, 10, 32, 35, 48, 57, 90, 95, 97, 0xA0, 0xE9, 0xAC00, 0x1F600, 0x110000);
            case "any String" -> all(null, "", "0", "7", "-12", "+3", " 3", "3 5", "010", "0x1F", "ff", "-", "2.5", "1e3", "TRUE",
                    "2147483647", "2147483648", "-2147483648", "4294967297", "9223372036854775808", "-9223372036854775808");
            case "String" -> all("", "a", "#R.B#", "#r.b#", " a  b\t", "aaba", "a\nb\r\n", "구슬", "UTF-8");
            case "CharSequence" -> all("", "a", "#R.B#", new StringBuilder("ab"));
            case "regex" -> all("", " ", "a", ".", "\\.", "\\s+", "[RB]", "a*", "(a)|b", "^#.*#$", "(");
            case "format's String" -> all("", "%d", "%s %s%n", "%d %d", "[%3d|%-3d]", "%03d%%", "%,d", "%+d", "%c", "%2c", "%b",
                    "%x %X", "%o", "%f", "%.2f", "%6.1f", "%.0f", "%5s|%-5s|", "%.1s", "%S", "%2$s %1$s", "%e", "%", "%q");
            case "format's Object[]" -> all(all(), all(7, -1234567), all(-7, 65), all(1L << 40, 0L), all("ab", null), all('R', true),
                    all(2.5, 1), all(-0.125, 1), all(1.005f, 1), all(1 / 3.0, 1), all(null, list(1)));
            case "StringBuilder" -> all(new StringBuilder(), new StringBuilder("#R.B#"), new StringBuilder("aab😀"));
            case "StringBuffer" -> all(new StringBuffer(), new StringBuffer("#R.B#"), new StringBuffer("aab😀"));
            case "StringJoiner" -> all(new StringJoiner(" "), new StringJoiner(", ", "[", "]").add("a").add("b"));
            case "StringTokenizer" -> all(new StringTokenizer(""), new StringTokenizer(BOARD), new StringTokenizer("#R.#", "#", true));
            case "Object" -> all(null, 1, 3, 9, 3L, "a", 'a', new int[] {1}, new long[][] {{1}}, list(3, 1, 2));
            case "element" -> all(null, 1, 3, 9);
            case "any element" -> IntStream.range(0, 99).boxed().toArray();
            case "Point", "Point2D" -> all(new Point(), new Point(1, 2), new Point(-3, 700));
            case "BitSet" -> all(new BitSet(), BitSet.valueOf(new long[] {0b1011}), BitSet.valueOf(new long[] {-1, 1L << 33}));
            case "Locale" -> all(Locale.ROOT, Locale.US, Locale.KOREA);
            case "Charset" -> all(StandardCharsets.UTF_8);
            case "CharsetDecoder" -> all(StandardCharsets.UTF_8.newDecoder());
            case "CharsetEncoder" -> all(StandardCharsets.UTF_8.newEncoder());
            case "CharBuffer" -> all(java.nio.CharBuffer.allocate(3));
            case "Class" -> all(Integer.class, Object[].class, Integer[].class);
            case "File" -> all(new File("missing/file"));
            case "Random" -> all(new Random(1));
            default -> null;
        };
    }

    private static Object[] ofArrays(String key) {
        return switch (key) {
            case "int[]" -> all(new int[0], new int[] {1, 2, 3}, new int[] {3, -1, 97, 3, 0});
            case "long[]" -> all(new long[0], new long[] {-1, 2, 3}, new long[] {3, -1, 1L << 40, 3, 0});
            case "short[]" -> all(new short[0], new short[] {0, 2, 3}, new short[] {3, -1, 97, 3, 0});
            case "byte[]" -> all(new byte[0], new byte[] {0, 2, 3}, new byte[] {97, -1, 35, 97, 10});
            case "char[]" -> all(new char[0], new char[] {'#', 'a', '가'}, "#R.B#".toCharArray());
            case "boolean[]" -> all(new boolean[0], new boolean[3], new boolean[] {true, false, true, true, false});
            case "double[]" -> all(new double[0], new double[] {-2.5, 0, 3}, new double[] {3, Double.NaN, 0, -zero, -1});
            case "float[]" -> all(new float[0], new float[] {-2.5f, 0, 3}, new float[] {3, Float.NaN, 0, -(float) zero, -1});
            case "Object[]" -> all(new Integer[0], new Integer[] {1, 2, 3}, new Integer[] {3, 1, 9, 3, 2}, new Object[] {1, null},
                    new String[] {"b", "a"}, new long[][] {{1}, {2, 3}}, new boolean[2][1], new char[][][] {{{'a'}}},
                    all(new int[1], new byte[1], new short[1], new float[1], new double[1]));
            case "Comparable[]" -> all(new Integer[0], new Integer[] {1, 2, 3}, new Integer[] {3, 1, 9, 3, 2});
            case "CharSequence[]" -> all(new String[0], new String[] {"a", null, "b"});
            case "Entry[]" -> all(new Map.Entry[0], new Map.Entry[] {Map.entry(1, 2), Map.entry(3, 4)});
            case "array" -> all(new int[] {1, 2, 3}, new int[5], new long[5], new Integer[] {1, null, 3}, new Object[5], new int[3][1]);
            default -> null;
        };
    }

    private static ArrayList<Integer> list(Integer... items) {
        return with(new ArrayList<>(), items);
    }

    private static <C extends Collection<Integer>> C with(C collection, Integer... items) {
        for (Integer item : items) collection.add(item);
        return collection;
    }

    private static <M extends Map<Integer, Integer>> M with(M map, Integer... keys) {
        for (Integer key : keys) map.put(key, key == null || key == 9 ? null : (Integer) (key % 4));
        return map;
    }

    private static Object[] filled(Supplier<Collection<Integer>> empty) {
        return all(empty.get(), with(empty.get(), 3), with(empty.get(), 3, 1, 2), with(empty.get(), 1, 3, 3, 9, 1), with(empty.get(), MANY));
    }

    private static Object[] filledMaps(Supplier<Map<Integer, Integer>> empty) {
        Integer[] full = Arrays.copyOfRange(MANY, 2, MANY.length);
        return all(empty.get(), with(empty.get(), 3, 9, 1), with(with(empty.get(), full), 33), with(empty.get(), MANY));
    }

    private static Object[] joined(Object[] first, Object... more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toArray();
    }

    /** So that a change through an iterator is seen. */
    static Collection<?> listBehind(Object iterator) {
        return BEHIND.get(iterator);
    }

    /** At the start, on the way, at the end, after a removal, and after the collection has grown or shrunk. */
    private static Object[] iterators(Function<Collection<Integer>, Iterator<Integer>> start, List<Supplier<Collection<Integer>>> kinds) {
        BEHIND.clear();
        List<Object> all = new ArrayList<>();
        for (var kind : kinds) {
            for (int state = 0; state < 8; state++) {
                Collection<Integer> items = with(kind.get(), 3, 1, 2);
                Iterator<Integer> iterator = start.apply(items);
                for (int step = 0; step < new int[] {0, 1, 3, 2, 3, 1, 2, 3}[state]; step++) iterator.next();
                if (state == 3 || state == 4) iterator.remove();
                if (state == 5) items.add(7);
                if (state > 5) items.remove(3);
                BEHIND.put(iterator, items);
                all.add(iterator);
            }
        }
        return all.toArray();
    }

    private static Object[] ofCollections(String key) {
        return switch (key) {
            case "Collection", "Iterable" -> all(list(), list(3), list(1, 3, 3, 9), list(2, null), with(new TreeSet<>(), MANY),
                    with(new HashMap<>(), 3, 1).values(), with(new TreeMap<>(), 3, 1).values());
            case "List" -> all(list(), list(1, 2, 3), list(3, 1, 9, 3, 2), with(new LinkedList<>(), 3, 1, 2), Arrays.asList(3, 1, 2),
                    List.of(), List.of(3), List.of(3, 1), List.of(3, 1, 2), list(0, 3, 1, 2, 0).subList(1, 4),
                    Collections.unmodifiableList(list(3, 1)), Collections.nCopies(2, 3), Collections.emptyList());
            case "ArrayList" -> joined(filled(ArrayList::new), list(2, null));
            case "LinkedList" -> joined(filled(LinkedList::new), with(new LinkedList<>(), 2, null));
            case "Vector" -> filled(Vector::new);
            case "Stack" -> filled(Stack::new);
            case "ArrayDeque", "Deque", "Queue" -> {
                var wrapped = with(new ArrayDeque<Integer>(), MANY);
                for (int item = 0; item < 3; item++) wrapped.addFirst(item);
                yield joined(filled(ArrayDeque::new), wrapped);
            }
            case "PriorityQueue" -> joined(filled(PriorityQueue::new), filled(() -> new PriorityQueue<>(Comparator.comparingInt(it -> it % 3))));
            case "Set" -> all(new HashSet<>(), with(new HashSet<>(), 3, 1), Set.of(3), with(new HashMap<>(), 3, 1).keySet(),
                    with(new TreeMap<>(), 3, 1).keySet(), with(new HashMap<>(), 3, 1).entrySet(), Collections.emptySet());
            case "HashSet" -> joined(filled(HashSet::new), with(new HashSet<>(), 2, null));
            case "LinkedHashSet" -> filled(LinkedHashSet::new);
            case "TreeSet", "SortedSet", "NavigableSet" -> joined(filled(TreeSet::new), with(new TreeSet<>(Comparator.<Integer>reverseOrder()), MANY));
            case "Map" -> all(new HashMap<>(), with(new HashMap<>(), 3, 9, 1), with(new TreeMap<>(), MANY), Map.of(), Map.of(3, 1));
            case "HashMap" -> joined(filledMaps(HashMap::new), with(new HashMap<>(), 2, null));
            case "LinkedHashMap" -> filledMaps(LinkedHashMap::new);
            case "TreeMap", "SortedMap", "NavigableMap" -> joined(filledMaps(TreeMap::new), with(new TreeMap<>(Comparator.<Integer>reverseOrder()), MANY));
            case "Entry" -> all(Map.entry(3, 1), with(new HashMap<>(), 3).entrySet().iterator().next(),
                    with(new TreeMap<>(), 1).entrySet().iterator().next(), with(new TreeMap<>(), 3).firstEntry());
            case "SimpleEntry" -> all(new AbstractMap.SimpleEntry<>(3, 1), new AbstractMap.SimpleEntry<>(null, null));
            case "Iterator" -> iterators(Collection::iterator, List.of(ArrayList::new, LinkedList::new, Stack::new, ArrayDeque::new,
                    PriorityQueue::new, HashSet::new, LinkedHashSet::new, TreeSet::new));
            case "ListIterator" -> iterators(it -> ((List<Integer>) it).listIterator(), List.of(ArrayList::new, LinkedList::new));
            case "Enumeration" -> all(with(new Vector<>(), 3, 1).elements());
            default -> null;
        };
    }

    /** Notes a value that a callback is given, and gives a number for it. */
    private static int saw(Object value) {
        SEEN.append(Shown.state(value)).append(' ');
        return number(value);
    }

    private static int number(Object value) {
        return value instanceof Integer number ? number : Shown.state(value).length();
    }

    private static Object[] ofFunctions(String key) {
        return switch (key) {
            case "Comparator" -> all(Comparator.naturalOrder(), Comparator.reverseOrder(), (Comparator) (a, b) -> number(a) % 2 - number(b) % 2);
            case "Predicate" -> all((Predicate) it -> number(it) != 1, (Predicate) it -> number(it) < 3, (Predicate) it -> false);
            case "Function" -> all((Function) it -> number(it) % 2, (Function) it -> -number(it), (Function) it -> null);
            case "Function to Stream" -> all((Function) it -> Stream.of(it, it));
            case "Function to IntStream" -> all((Function) it -> IntStream.range(0, number(it) % 3));
            case "Function to LongStream" -> all((Function) it -> LongStream.of(number(it), 1));
            case "Function to DoubleStream" -> all((Function) it -> DoubleStream.of(number(it), 1));
            case "Function to Optional" -> all((Function) Optional::of);
            case "UnaryOperator" -> all((UnaryOperator) it -> number(it) + 1);
            case "BiFunction" -> all((BiFunction) (a, b) -> saw(a) - saw(b), (BiFunction) (a, b) -> null);
            case "BinaryOperator" -> all((BinaryOperator) (a, b) -> number(a) + number(b));
            case "Consumer" -> all((Consumer) Samples::saw);
            case "BiConsumer" -> all((BiConsumer) (a, b) -> saw(all(a, b)));
            case "Supplier" -> all((Supplier) ArrayList::new, (Supplier) TreeMap::new, (Supplier) IllegalStateException::new);
            case "Runnable" -> all((Runnable) () -> saw(0));
            case "ToIntFunction" -> all((ToIntFunction) it -> -number(it));
            case "ToLongFunction" -> all((ToLongFunction) it -> -number(it));
            case "ToDoubleFunction" -> all((ToDoubleFunction) it -> number(it) / 2.0);
            case "IntFunction" -> all((IntFunction) Integer[]::new, (IntFunction) it -> it);
            case "IntFunction to IntStream" -> all((IntFunction) it -> IntStream.range(0, it % 3));
            case "IntPredicate" -> all((IntPredicate) it -> it != 1, (IntPredicate) it -> it < 3);
            case "IntUnaryOperator" -> all((IntUnaryOperator) it -> it + 1);
            case "IntBinaryOperator" -> all((IntBinaryOperator) Integer::sum);
            case "LongBinaryOperator" -> all((LongBinaryOperator) Long::sum);
            case "DoubleBinaryOperator" -> all((DoubleBinaryOperator) Double::sum);
            case "IntToLongFunction" -> all((IntToLongFunction) it -> -it);
            case "IntToDoubleFunction" -> all((IntToDoubleFunction) it -> it / 2.0);
            case "IntConsumer" -> all((IntConsumer) Samples::saw);
            case "ObjIntConsumer" -> all((ObjIntConsumer) (a, b) -> saw(b));
            case "IntSupplier" -> all((IntSupplier) () -> 7);
            default -> null;
        };
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    /** With nothing in it, unread, partly read, and closed. */
    private static <T extends Closeable> Object[] readers(Function<InputStream, T> open) {
        T begun = open.apply(bytes(BOARD)), closed = open.apply(bytes(BOARD));
        try {
            if (begun instanceof Scanner in) in.next();
            if (begun instanceof Reader in) in.read(new char[2]);
            if (begun instanceof InputStream in) in.read();
            closed.close();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return all(open.apply(bytes("")), open.apply(bytes(" \n")), open.apply(bytes("-1,000 가\n")), open.apply(bytes("99999999999")),
                open.apply(bytes(BOARD)), begun, closed);
    }

    private static Object[] writers(Supplier<Closeable> open) {
        Closeable closed = open.get();
        try {
            closed.close();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return all(open.get(), closed);
    }

    private static Object[] ofStreams(String key) {
        return switch (key) {
            case "Optional" -> all(Optional.empty(), Optional.of(3));
            case "OptionalInt" -> all(OptionalInt.empty(), OptionalInt.of(3));
            case "Stream" -> all(list().stream(), Stream.of(3), list(3, 1, 9, 3, 2).stream(), list(MANY).stream().filter(it -> it > 2));
            case "IntStream" -> all(IntStream.empty(), IntStream.range(1, 4), Arrays.stream(new int[] {3, 1, 9, 3, -2}), "ab".chars());
            case "Collector" -> all(Collectors.toList(), Collectors.counting());
            case "InputStream" -> all(bytes(BOARD));
            case "Reader", "Readable" -> all(new StringReader(BOARD));
            case "Scanner" -> readers(Scanner::new);
            case "BufferedReader" -> readers(in -> new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8)));
            case "InputStreamReader" -> readers(in -> new InputStreamReader(in, StandardCharsets.UTF_8));
            case "BufferedInputStream" -> readers(BufferedInputStream::new);
            case "StreamTokenizer" -> all(new StreamTokenizer(new StringReader(BOARD)), new StreamTokenizer(new StringReader("#R.a /b\n'c'")));
            case "OutputStream" -> all(WRITTEN);
            case "Writer" -> all(new OutputStreamWriter(WRITTEN));
            case "OutputStreamWriter" -> writers(() -> new OutputStreamWriter(WRITTEN));
            case "BufferedWriter" -> writers(() -> new BufferedWriter(new OutputStreamWriter(WRITTEN)));
            case "PrintStream" -> joined(writers(() -> new PrintStream(WRITTEN)), new PrintStream(new BufferedOutputStream(WRITTEN), true));
            case "PrintWriter" -> joined(writers(() -> new PrintWriter(WRITTEN)), new PrintWriter(WRITTEN, true));
            default -> null;
        };
    }
}
