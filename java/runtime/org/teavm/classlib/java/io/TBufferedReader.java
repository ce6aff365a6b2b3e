package org.teavm.classlib.java.io;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Stream;

/** TeaVM's goes wrong in `close`, `ready`, `skip` and `mark`. This one keeps all that it has read, which is a board. */
public class TBufferedReader extends Reader {
    private final StringBuilder text = new StringBuilder();
    private Reader source;
    private int at, mark = -1;

    public TBufferedReader(Reader source) {
        this.source = Objects.requireNonNull(source);
    }

    public TBufferedReader(Reader source, int size) {
        this(source);
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
    }

    private void requireOpen() throws IOException {
        if (source == null) {
            throw new IOException("Stream closed");
        }
    }

    private boolean hasMore() throws IOException {
        requireOpen();
        if (at == text.length()) {
            char[] piece = new char[8192];
            text.append(piece, 0, Math.max(0, source.read(piece, 0, piece.length)));
        }
        return at < text.length();
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? text.charAt(at++) : -1;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        requireOpen();
        Objects.checkFromIndexSize(offset, length, into.length);
        int count = 0;
        while (count < length && hasMore()) {
            into[offset + count++] = text.charAt(at++);
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    public String readLine() throws IOException {
        if (!hasMore()) {
            return null;
        }
        int start = at;
        while (hasMore() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        String line = text.substring(start, at);
        if (read() == '\r' && hasMore() && text.charAt(at) == '\n') {
            at++;
        }
        return line;
    }

    public Stream<String> lines() {
        return Stream.generate(() -> {
            try {
                return readLine();
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }).takeWhile(Objects::nonNull);
    }

    @Override
    public long skip(long most) throws IOException {
        if (most < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        requireOpen();
        long count = 0;
        while (count < most && read() >= 0) {
            count++;
        }
        return count;
    }

    @Override
    public boolean ready() throws IOException {
        requireOpen();
        return at < text.length() || source.ready();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        requireOpen();
        mark = at;
    }

    @Override
    public void reset() throws IOException {
        requireOpen();
        if (mark < 0) {
            throw new IOException("Stream not marked");
        }
        at = mark;
    }

    @Override
    public void close() throws IOException {
        if (source != null) {
            source.close();
            source = null;
        }
    }
}
