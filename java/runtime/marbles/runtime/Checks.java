package marbles.runtime;

import java.util.Objects;

/** Instructions that would trap, pass or go wrong under TeaVM. */
public final class Checks {
    private Checks() {}

    /** WebAssembly also traps when the least number is divided by -1. */
    public static int quotient(int number, int divisor) {
        requireNotZero(divisor);
        return divisor == -1 ? -number : number / divisor;
    }

    public static long quotient(long number, long divisor) {
        requireNotZero(divisor);
        return divisor == -1 ? -number : number / divisor;
    }

    public static int remainder(int number, int divisor) {
        requireNotZero(divisor);
        return number % divisor;
    }

    public static long remainder(long number, long divisor) {
        requireNotZero(divisor);
        return number % divisor;
    }

    public static void requireNotZero(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
    }

    /** TeaVM subtracts from zero, which never gives -0.0. */
    public static double negated(double number) {
        return number * -1;
    }

    public static float negated(float number) {
        return number * -1;
    }

    /** TeaVM's is true of NaN, and so is a comparison with the largest number. */
    public static boolean isInfinite(double number) {
        return Double.doubleToLongBits(number) << 1 == 0xFFE0000000000000L;
    }

    public static boolean isInfinite(float number) {
        return isInfinite((double) number);
    }

    public static int arraySize(int size) {
        if (size < 0) {
            throw new NegativeArraySizeException(Integer.toString(size));
        }
        return size;
    }

    /** TeaVM's own test traps for a class of arrays. */
    private static boolean fits(Class<?> wanted, Class<?> given) {
        if (wanted == given || wanted.isPrimitive() || given.isPrimitive()) {
            return wanted == given;
        } else if (wanted.isArray()) {
            return given.isArray() && fits(wanted.getComponentType(), given.getComponentType());
        }
        return wanted == Object.class || wanted.isAssignableFrom(given);
    }

    /** TeaVM's `instanceof` takes a `boolean[]` for a `byte[]`, and any array of objects for any other. */
    public static boolean isArrayOf(Object value, Class<?> type) {
        return value != null && fits(type, value.getClass());
    }

    public static void store(Object[] array, int index, Object value) {
        boolean isStored = value != null && 0 <= index && index < array.length;
        if (isStored && !fits(array.getClass().getComponentType(), value.getClass())) {
            throw new ArrayStoreException(value.getClass().getName());
        }
        array[index] = value;
    }

    /** Between two kinds of array, TeaVM refuses a null, and traps on two kinds of number. */
    public static void arraycopy(Object source, int from, Object target, int to, int count) {
        if (source.getClass() == target.getClass()) {
            System.arraycopy(source, from, target, to, count);
        } else if (source instanceof Object[] items && target instanceof Object[] room) {
            Objects.checkFromIndexSize(from, count, items.length);
            Objects.checkFromIndexSize(to, count, room.length);
            for (int index = 0; index < count; index++) store(room, to + index, items[from + index]);
        } else {
            throw new ArrayStoreException("arraycopy: type mismatch");
        }
    }
}
