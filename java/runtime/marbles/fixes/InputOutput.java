package marbles.fixes;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import marbles.runtime.Jvm;

final class InputOutput {
    /** A fix can add no field, and TeaVM's classes do not tell. */
    private static final List<Closeable> CLOSED = new ArrayList<>();

    private InputOutput() {}

    @Precedes(of = {InputStreamReader.class, PrintWriter.class}, methods = "close")
    static void noteClosed(Closeable stream) {
        CLOSED.add(stream);
    }

    @Precedes(of = InputStreamReader.class, methods = {"read", "ready"})
    static void requireOpen(InputStreamReader in) throws IOException {
        if (CLOSED.contains(in)) {
            throw new IOException("Stream closed");
        }
    }

    @Replaces
    static int read(InputStreamReader in, char[] into, int offset, int length) throws IOException {
        int count = in.read(into, Objects.checkFromIndexSize(offset, length, into.length), length);
        return length == 0 ? 0 : count == 0 ? -1 : count;
    }

    @Precedes(of = Reader.class, methods = "skip")
    static void requireCount(Closeable in, long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
    }

    @Precedes(of = InputStream.class, methods = "readNBytes")
    static void requireCount(InputStream in, int count) throws IOException {
        requireCount(in, (long) count);
        // It throws if the stream is closed.
        in.available();
    }

    @Precedes(of = {InputStreamReader.class, String.class}, methods = "<init>")
    static void requireUtf8(Object made, Object bytes, String encoding) {
        if (!encoding.equalsIgnoreCase("UTF-8") && !encoding.equalsIgnoreCase("UTF8")) {
            throw Jvm.lacks("java.nio.charset.Charset, other than UTF-8");
        }
    }

    @Precedes(of = String.class, methods = "<init>")
    static void requireUtf8(String made, byte[] bytes, int offset, int length, String encoding) {
        requireUtf8(made, bytes, encoding);
    }

    @Precedes(of = PrintWriter.class, methods = "format")
    static void refuseIfClosed(PrintWriter out) {
        if (CLOSED.contains(out)) {
            throw Jvm.lacks("java.io.PrintWriter, after it is closed");
        }
    }

    @Precedes(of = PrintWriter.class, methods = "write")
    static void refuseOddRange(PrintWriter out, String text, int offset, int length) {
        refuseIfClosed(out);
        if (length < 0 || offset < 0 || offset + length > text.length()) {
            throw Jvm.lacks("java.io.PrintWriter.write, outside its text");
        }
    }

    @Precedes(of = OutputStreamWriter.class, methods = "write")
    static void refuseHalves(OutputStreamWriter out, char[] letters, int offset, int length) {
        for (int index = Math.max(0, offset), end = Math.min(offset + length, letters.length); index < end; index++) {
            if (index + 1 < end && Character.isSurrogatePair(letters[index], letters[index + 1])) {
                index++;
            } else if (Character.isSurrogate(letters[index])) {
                throw Jvm.lacks("java.io.Writer, with half of a surrogate pair");
            }
        }
    }
}
