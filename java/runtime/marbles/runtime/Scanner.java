package marbles.runtime;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.NoSuchElementException;

/** Stands in for `java.util.Scanner`, with its usual delimiter. */
public final class Scanner implements Closeable {
    private final Reader source;
    /** The real one takes more than a whole board at its first read, and so does this. */
    private String text;
    private int at;
    private boolean isClosed;

    public Scanner(Readable source) {
        this.source = (Reader) source;
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(String source) {
        this(new StringReader(source));
    }

    public Scanner(Files.File source) throws FileNotFoundException {
        this(new Files.FileReader(source));
    }

    /** Stands in for `java.util.InputMismatchException`. */
    public static class InputMismatchException extends NoSuchElementException {
        private static final long serialVersionUID = 1;
    }

    private String text() {
        if (isClosed) {
            throw new IllegalStateException("Scanner closed");
        }
        if (text == null) {
            StringBuilder all = new StringBuilder();
            try {
                for (int next = source.read(); next >= 0; next = source.read()) {
                    all.append((char) next);
                }
            } catch (IOException ended) {
                // The real one takes this for the end of its input too.
            }
            text = all.toString();
        }
        return text;
    }

    private int skip(int from, boolean whiteSpace) {
        int end = from;
        while (end < text().length() && Character.isWhitespace(text.charAt(end)) == whiteSpace) {
            end++;
        }
        return end;
    }

    public boolean hasNext() {
        return skip(at, true) < text.length();
    }

    public String next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int start = skip(at, true);
        at = skip(start, false);
        return text.substring(start, at);
    }

    public boolean hasNextInt() {
        int before = at;
        try {
            nextInt();
            return true;
        } catch (NoSuchElementException none) {
            return false;
        } finally {
            at = before;
        }
    }

    public int nextInt() {
        return (int) nextWithin(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public long nextLong() {
        return nextWithin(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public short nextShort() {
        return (short) nextWithin(Short.MIN_VALUE, Short.MAX_VALUE);
    }

    public byte nextByte() {
        return (byte) nextWithin(Byte.MIN_VALUE, Byte.MAX_VALUE);
    }

    private long nextWithin(long least, long most) {
        int start = skip(at, true);
        try {
            long number = Long.parseLong(next());
            if (least <= number && number <= most) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // It is left to be read in another way.
        }
        at = start;
        throw new InputMismatchException();
    }

    public boolean hasNextLine() {
        return at < text().length();
    }

    public String nextLine() {
        if (!hasNextLine()) {
            throw new NoSuchElementException("No line found");
        }
        int end = text.indexOf('\n', at);
        String line = text.substring(at, end < 0 ? text.length() : end);
        at = end < 0 ? text.length() : end + 1;
        return line;
    }

    @Override
    public void close() {
        isClosed = true;
    }
}
