package marbles.fixes;

import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.teavm.classlib.java.util.stream.TIntStream;
import org.teavm.classlib.java.util.stream.TStream;
import org.teavm.classlib.java.util.stream.impl.TSimpleStreamImpl;
import org.teavm.classlib.java.util.stream.intimpl.TSimpleIntStreamImpl;

final class Streams {
    private Streams() {}

    /** TeaVM's forgets what it has seen whenever the next step pauses. */
    @Replaces
    static <T> TStream<T> distinct(TSimpleStreamImpl<T> stream) {
        var seen = new HashSet<T>();
        return stream.filter(item -> seen.add(item));
    }

    @Replaces
    static TIntStream distinct(TSimpleIntStreamImpl stream) {
        var seen = new HashSet<Integer>();
        return stream.filter(item -> seen.add(item));
    }

    @Precedes(of = {TSimpleStreamImpl.class, TSimpleIntStreamImpl.class}, methods = {"limit", "skip"})
    static void requireCount(Object stream, long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
    }

    @Replaces
    static String toString(Optional<?> maybe) {
        return maybe.isPresent() ? "Optional[" + maybe.get() + "]" : "Optional.empty";
    }

    @Replaces
    static String toString(OptionalInt maybe) {
        return maybe.isPresent() ? "OptionalInt[" + maybe.getAsInt() + "]" : "OptionalInt.empty";
    }

    @Replaces
    static String toString(OptionalDouble maybe) {
        return maybe.isPresent() ? "OptionalDouble[" + maybe.getAsDouble() + "]" : "OptionalDouble.empty";
    }
}
