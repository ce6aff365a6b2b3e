import java.io.*;
import java.util.*;
import java.util.stream.*;

/** Values as text that is the same on any JVM. Whatever can be read or gone through is used up by this. */
final class Shown {
    private static final int MOST_ITEMS = 60;

    /** The specification seldom says which subclass of these is thrown, and it changes from one JDK to the next. */
    static String kindOf(Throwable error) {
        return error instanceof IndexOutOfBoundsException ? "IndexOutOfBoundsException" : error.getClass().getName();
    }

    static Object inOrder(Object value) {
        Object items = value instanceof Map<?, ?> map ? map.entrySet() : value;
        if (!(items instanceof Set<?> set)) {
            return value;
        }
        List<String> shown = new ArrayList<>();
        for (Object item : set) shown.add(state(item));
        Collections.sort(shown);
        return shown;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static String result(Object value) {
        if (value instanceof BaseStream<?, ?> stream) {
            return items(stream.iterator());
        } else if (value instanceof Comparator order) {
            List<Object> signs = new ArrayList<>();
            for (String key : List.of("element", "Entry")) {
                for (Object one : Samples.of(key)) {
                    for (Object other : Samples.of(key)) signs.add(tried(() -> Integer.signum(order.compare(one, other))));
                }
            }
            return state(signs);
        } else if (value instanceof Collector collector) {
            List<Object> results = new ArrayList<>();
            for (Object stream : Samples.of("Stream")) results.add(tried(() -> inOrder(((Stream) stream).collect(collector))));
            results.add(tried(() -> inOrder(Stream.of("a", "bc").collect(collector))));
            return state(results);
        } else if (value instanceof Spliterator<?> items) {
            List<Object> all = new ArrayList<>();
            items.forEachRemaining(all::add);
            return state(all);
        }
        return state(value);
    }

    private interface Step {
        Object take() throws Exception;
    }

    private static String tried(Step step) {
        try {
            return state(step.take());
        } catch (Exception error) {
            return kindOf(error);
        }
    }

    /** Takes steps until one gives null or throws. */
    private static String steps(Step step) {
        StringBuilder shown = new StringBuilder("[");
        try {
            Object item;
            for (int count = 0; count < MOST_ITEMS && (item = step.take()) != null; count++) shown.append(item).append(' ');
        } catch (Exception error) {
            shown.append(kindOf(error));
        }
        return shown + "]";
    }

    private static String items(Iterator<?> items) {
        return steps(() -> items.hasNext() ? state(items.next()) : null);
    }

    private static String quoted(CharSequence text) {
        StringBuilder shown = new StringBuilder("'");
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            shown.append(' ' <= letter && letter <= '~' ? String.valueOf(letter) : "\\" + Integer.toHexString(letter));
        }
        return shown + "'";
    }

    static String state(Object value) {
        if (value == null) return "null";
        if (value instanceof Integer || value instanceof Boolean) return value.toString();
        if (value instanceof CharSequence text) return quoted(text);
        if (value instanceof Character letter) return "char" + quoted(letter.toString());
        if (value instanceof Double number) return "double " + Long.toHexString(Double.doubleToLongBits(number));
        if (value instanceof Float number) return "float " + Integer.toHexString(Float.floatToIntBits(number));
        if (value instanceof Number) return value.getClass().getSimpleName() + " " + value;
        if (value instanceof Object[] all) return "array" + items(Arrays.asList(all).iterator());
        if (value instanceof char[] all) return "chars" + quoted(new String(all));
        if (value instanceof int[] all) return "ints" + Arrays.toString(all);
        if (value instanceof long[] all) return "longs" + Arrays.toString(all);
        if (value instanceof short[] all) return "shorts" + Arrays.toString(all);
        if (value instanceof byte[] all) return "bytes" + Arrays.toString(all);
        if (value instanceof boolean[] all) return "booleans" + Arrays.toString(all);
        if (value instanceof float[] all) return "floats" + Arrays.toString(all);
        if (value instanceof double[] all) return "doubles" + Arrays.toString(all);
        if (value instanceof Deque<?> all) return all.size() + items(all.iterator()) + items(all.descendingIterator());
        if (value instanceof Collection<?> all) return tried(all::size) + items(all.iterator());
        if (value instanceof Map<?, ?> map) return "map" + state(map.entrySet());
        if (value instanceof Map.Entry<?, ?> entry) return state(entry.getKey()) + "=" + state(entry.getValue());
        if (value instanceof Optional<?> maybe) return "maybe " + state(maybe.orElse(null));
        if (value instanceof Scanner in) return steps(() -> in.hasNextLine() ? quoted(in.nextLine()) : null);
        if (value instanceof Iterator<?> all) return items(all) + state(Samples.listBehind(all));
        if (value instanceof Enumeration<?> all) return steps(() -> all.hasMoreElements() ? state(all.nextElement()) : null);
        if (value instanceof Reader in) return steps(() -> unlessEnded(in.read()));
        if (value instanceof InputStream in) return steps(() -> unlessEnded(in.read()));
        if (value instanceof StreamTokenizer in) {
            return steps(() -> in.nextToken() == -1 ? null : in.ttype + state(in.sval) + (in.ttype == -2 ? in.nval : 0));
        }
        if (value instanceof Flushable out) {
            String early = quoted(Samples.WRITTEN.toString());
            return early + tried(() -> { out.flush(); return Samples.WRITTEN.toString(); });
        }
        boolean isPlain = value instanceof BitSet || value instanceof StringJoiner || value instanceof java.awt.Point
                || value instanceof OptionalInt || value instanceof OptionalDouble;
        if (value instanceof IntSummaryStatistics all) return all.getCount() + " " + all.getMin() + " " + all.getSum();
        return isPlain ? quoted(value.toString()) : "object";
    }

    private static Integer unlessEnded(int read) {
        return read < 0 ? null : read;
    }
}
