package marbles.fixes;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

final class Strings {
    private Strings() {}

    @Precedes(of = String.class, methods = {"substring", "codePointCount"})
    static void requireRange(String text, int from, int to) {
        Builders.requireRange(text, from, to);
    }

    @Replaces
    static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    @Replaces
    static boolean startsWith(String text, String prefix, int offset) {
        return offset >= 0 && text.startsWith(prefix, offset);
    }

    @Replaces
    static int indexOf(String text, String part, int from) {
        return text.indexOf(part, Math.min(from, text.length()));
    }

    @Replaces
    static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    @Replaces
    static int indexOf(StringBuilder text, String part, int from) {
        return text.toString().indexOf(part, from);
    }

    @Replaces
    static int indexOf(StringBuffer text, String part, int from) {
        return text.toString().indexOf(part, from);
    }

    @Replaces(String.class)
    static String join(CharSequence between, CharSequence[] items) {
        return String.join(between, Arrays.asList(items));
    }

    @Precedes(of = String.class, methods = "<init>")
    static void requireCodes(String made, int[] codes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, codes.length);
        for (int index = offset; index < offset + count; index++) Builders.requireLetter(made, codes[index]);
    }

    @Replaces
    static StringBuilder append(StringBuilder text, CharSequence more) {
        return text.append(String.valueOf(more));
    }
}
