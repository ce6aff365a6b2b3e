package marbles.fixes;

import java.io.IOException;
import java.util.Objects;
import marbles.runtime.Checks;
import marbles.runtime.Jvm;

/** TeaVM's `StringBuilder` and `StringBuffer` check few indexes, and let a program at what lies past their length. */
final class Builders {
    private Builders() {}

    static void requireRange(CharSequence text, int from, int to) {
        if (from < 0 || from > to || to > text.length()) {
            throw new StringIndexOutOfBoundsException("begin " + from + ", end " + to + ", length " + text.length());
        }
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = {"charAt", "setCharAt", "codePointAt"})
    static void requireIndex(CharSequence text, int index) {
        requireRange(text, index, index + 1);
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = {"insert", "substring"})
    static void requireGap(CharSequence text, int index) {
        requireRange(text, index, index);
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = {"substring", "subSequence", "codePointCount"})
    static void requirePart(CharSequence text, int from, int to) {
        requireRange(text, from, to);
    }

    @Precedes(of = {String.class, StringBuilder.class, StringBuffer.class}, methods = "getChars")
    static void requireRoom(CharSequence text, int from, int to, char[] into, int offset) {
        requireRange(text, from, to);
        Objects.checkFromIndexSize(offset, to - from, into.length);
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = "append")
    static void requireLetters(CharSequence text, char[] letters, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, letters.length);
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = "insert")
    static void requireLetters(CharSequence text, int index, char[] letters, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, letters.length);
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = "setLength")
    static void pad(CharSequence text, int length) throws IOException {
        requireRange(text, Math.min(0, length), 0);
        while (text.length() < length) ((Appendable) text).append('\0');
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = "<init>")
    static void requireSize(CharSequence text, int capacity) {
        Checks.arraySize(capacity);
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = "appendCodePoint")
    static void requireLetter(CharSequence text, int code) {
        if (!Character.isValidCodePoint(code)) {
            throw new IllegalArgumentException("Not a valid Unicode code point: " + code);
        }
    }

    @Precedes(of = {StringBuilder.class, StringBuffer.class}, methods = "reverse")
    static void refusePairs(CharSequence text) {
        for (int index = 0; index < text.length(); index++) {
            if (Character.isSurrogate(text.charAt(index))) {
                throw Jvm.lacks("java.lang.StringBuilder.reverse(), with a surrogate pair");
            }
        }
    }
}
