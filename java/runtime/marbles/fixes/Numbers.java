package marbles.fixes;

import java.util.BitSet;
import java.util.Random;
import marbles.runtime.Checks;
import marbles.runtime.Jvm;

final class Numbers {
    private static final Long[] SMALL_LONGS = new Long[256];

    private Numbers() {}

    /** Programs compare small ones with `==`, and get away with it. */
    @Replaces(Long.class)
    static Long valueOf(long number) {
        boolean isSmall = number == (byte) number;
        Long known = isSmall ? SMALL_LONGS[(int) number + 128] : null;
        Long box = known == null ? Long.valueOf(number) : known;
        if (isSmall) {
            SMALL_LONGS[(int) number + 128] = box;
        }
        return box;
    }

    @Replaces(Integer.class)
    static int sum(int one, int other) {
        return one + other;
    }

    @Replaces(Long.class)
    static long sum(long one, long other) {
        return one + other;
    }

    @Replaces(Double.class)
    static double sum(double one, double other) {
        return one + other;
    }

    @Replaces(Long.class)
    static long min(long one, long other) {
        return Math.min(one, other);
    }

    @Replaces(Long.class)
    static long max(long one, long other) {
        return Math.max(one, other);
    }

    @Replaces(Math.class)
    static long round(double number) {
        double below = Math.floor(number);
        return (long) (number - below >= 0.5 ? below + 1 : below);
    }

    @Replaces(Math.class)
    static int round(float number) {
        return (int) (double) round((double) number);
    }

    @Replaces(Math.class)
    static int floorDiv(int number, int divisor) {
        return (int) floorDiv((long) number, divisor);
    }

    @Replaces(Math.class)
    static long floorDiv(long number, long divisor) {
        return Checks.quotient(number, divisor) - ((number ^ divisor) < 0 && number % divisor != 0 ? 1 : 0);
    }

    @Precedes(of = Math.class, methods = "floorMod")
    static void requireDivisor(int number, int divisor) {
        Checks.requireNotZero(divisor);
    }

    @Precedes(of = Math.class, methods = "floorMod")
    static void requireDivisor(long number, long divisor) {
        Checks.requireNotZero(divisor);
    }

    /** TeaVM ignores a seed. */
    @Precedes(of = Random.class, methods = {"<init>", "setSeed"})
    static void refuseSeed(Random random, long seed) {
        throw Jvm.lacks("java.util.Random, with a seed");
    }

    /** Programs count digits with it, so a power of ten must come out whole. */
    @Replaces(Math.class)
    static double log10(double number) {
        double near = Math.log10(number), whole = Math.floor(near + 0.5);
        return Math.pow(10, whole) == number ? whole : near;
    }

    @Replaces(Long.class)
    static String toString(long number, int radix) {
        return Long.toString(number, Character.MIN_RADIX <= radix && radix <= Character.MAX_RADIX ? radix : 10);
    }

    @Replaces
    static boolean isInfinite(Double number) {
        return Checks.isInfinite(number.doubleValue());
    }

    @Replaces
    static boolean isInfinite(Float number) {
        return Checks.isInfinite(number.floatValue());
    }

    @Replaces
    static long[] toLongArray(BitSet bits) {
        long[] words = new long[(bits.length() + 63) / 64];
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) words[bit / 64] |= 1L << bit;
        return words;
    }

    @Replaces
    static int hashCode(BitSet bits) {
        long hash = 1234, place = 0;
        for (long word : toLongArray(bits)) hash ^= word * ++place;
        return Long.hashCode(hash);
    }
}
