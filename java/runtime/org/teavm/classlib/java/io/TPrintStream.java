package org.teavm.classlib.java.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;
import marbles.runtime.Jvm;

/** TeaVM's lacks some of the overloads, never closes, and flushes at other times. This one writes only UTF-8. */
public class TPrintStream extends FilterOutputStream implements Appendable {
    private final boolean flushesItself;
    private final Writer letters = new OutputStreamWriter(new OutputStream() {
        @Override
        public void write(int oneByte) throws IOException {
            out.write(oneByte);
        }
    });
    private boolean isClosed, hasFailed;

    private interface Step {
        void take() throws IOException;
    }

    public TPrintStream(OutputStream out) {
        this(out, false);
    }

    public TPrintStream(OutputStream out, boolean flushesItself) {
        super(Objects.requireNonNull(out));
        this.flushesItself = flushesItself;
    }

    public TPrintStream(OutputStream out, boolean flushesItself, String encoding) {
        this(out, flushesItself);
        if (!encoding.equalsIgnoreCase("UTF-8")) {
            throw Jvm.lacks("java.io.PrintStream, in another encoding than UTF-8");
        }
    }

    public TPrintStream(OutputStream out, boolean flushesItself, Charset encoding) {
        this(out, flushesItself, encoding.name());
    }

    private void attempt(Step step, boolean flushes) {
        hasFailed |= isClosed;
        try {
            if (!isClosed) step.take();
            if (!isClosed && flushes) out.flush();
        } catch (IOException error) {
            hasFailed = true;
        }
    }

    public boolean checkError() {
        if (!isClosed) flush();
        return hasFailed;
    }

    @Override
    public void flush() {
        attempt(() -> {}, true);
    }

    @Override
    public void close() {
        if (!isClosed) attempt(out::close, false);
        isClosed = true;
    }

    @Override
    public void write(int oneByte) {
        attempt(() -> out.write(oneByte), flushesItself && oneByte == '\n');
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        attempt(() -> out.write(bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length), flushesItself);
    }

    public void print(String text) {
        attempt(() -> {
            letters.write(text == null ? "null" : text);
            letters.flush();
        }, flushesItself);
    }

    public void print(Object value) { print(String.valueOf(value)); }
    public void print(boolean value) { print(String.valueOf(value)); }
    public void print(char value) { print(String.valueOf(value)); }
    public void print(int value) { print(String.valueOf(value)); }
    public void print(long value) { print(String.valueOf(value)); }
    public void print(float value) { print(String.valueOf(value)); }
    public void print(double value) { print(String.valueOf(value)); }
    public void print(char[] value) { print(String.valueOf(value)); }
    public void println() { print("\n"); }
    public void println(String value) { print(value + "\n"); }
    public void println(Object value) { println(String.valueOf(value)); }
    public void println(boolean value) { println(String.valueOf(value)); }
    public void println(char value) { println(String.valueOf(value)); }
    public void println(int value) { println(String.valueOf(value)); }
    public void println(long value) { println(String.valueOf(value)); }
    public void println(float value) { println(String.valueOf(value)); }
    public void println(double value) { println(String.valueOf(value)); }
    public void println(char[] value) { println(String.valueOf(value)); }
    public TPrintStream printf(String format, Object... values) { return format(format, values); }
    public TPrintStream printf(Locale locale, String format, Object... values) { return format(format, values); }
    public TPrintStream format(Locale locale, String format, Object... values) { return format(format, values); }

    public TPrintStream format(String format, Object... values) {
        attempt(() -> print(String.format(format, values)), false);
        return this;
    }

    @Override
    public TPrintStream append(char letter) {
        return append(String.valueOf(letter));
    }

    @Override
    public TPrintStream append(CharSequence text, int from, int to) {
        return append(String.valueOf(text).substring(from, to));
    }

    @Override
    public TPrintStream append(CharSequence text) {
        print(text);
        return this;
    }
}
