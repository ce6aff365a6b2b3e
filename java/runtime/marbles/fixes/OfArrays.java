package marbles.fixes;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import marbles.runtime.Checks;
import marbles.runtime.Jvm;

final class OfArrays {
    private OfArrays() {}

    @Precedes(of = Arrays.class, methods = {"fill", "sort", "binarySearch"})
    static void requireRange(Object array, int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        if (from < 0 || to > Array.getLength(array)) {
            throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (from < 0 ? from : to));
        }
    }

    @Precedes(of = Arrays.class, methods = "copyOfRange")
    static void requireStart(Object array, int from, int to) {
        requireRange(array, from, from > to ? to : from);
    }

    @Precedes(of = Arrays.class, methods = "copyOf")
    static void requireSize(Object array, int size) {
        Checks.arraySize(size);
    }

    @Replaces(Arrays.class)
    static void fill(Object[] array, int from, int to, Object value) {
        if (from < to) {
            Checks.store(array, from, value);
        }
        Arrays.fill(array, from, to, value);
    }

    @Replaces(Objects.class)
    static boolean deepEquals(Object one, Object other) {
        return one instanceof long[] first && other instanceof long[] second
                ? Arrays.equals(first, second)
                : Objects.deepEquals(one, other);
    }

    @Replaces(Arrays.class)
    static Object[] copyOfRange(Object[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static int[] copyOfRange(int[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static long[] copyOfRange(long[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static short[] copyOfRange(short[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static byte[] copyOfRange(byte[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static char[] copyOfRange(char[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static float[] copyOfRange(float[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static double[] copyOfRange(double[] array, int from, int to) {
        return Arrays.copyOf(Arrays.copyOfRange(array, from, Math.min(to, array.length)), to - from);
    }

    @Replaces(Arrays.class)
    static void setAll(Object[] array, IntFunction<?> make) {
        for (int index = 0; index < array.length; index++) Checks.store(array, index, make.apply(index));
    }

    /** Which exception a JVM throws depends on the array. */
    @Precedes(of = Arrays.class, methods = "binarySearch")
    static void refuseNull(Object[] array, Object key) {
        if (key == null) {
            throw Jvm.lacks("java.util.Arrays.binarySearch, for null");
        }
    }

    @Precedes(of = Arrays.class, methods = "binarySearch")
    static void refuseNull(Object[] array, int from, int to, Object key) {
        refuseNull(array, key);
    }

    /** TeaVM takes a `byte[]` for a `boolean[]`. */
    @Precedes(of = Arrays.class, methods = {"deepToString", "deepHashCode"})
    static void refuseBytes(Object[] array) {
        for (Object row : array == null ? new Object[0] : array) {
            if (row != null && row.getClass() == byte[].class) {
                throw Jvm.lacks("java.util.Arrays.deepToString and deepHashCode, for byte[][]");
            }
        }
    }
}
