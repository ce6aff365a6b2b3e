package org.teavm.classlib.java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** TeaVM has none. This one has only the usual delimiter, and reads only whole numbers. */
public final class TScanner implements Iterator<String>, Closeable {
    private final Reader source;
    /** The real one takes more than a whole board at its first read, and so does this. */
    private String text;
    private int at;
    private boolean isClosed;

    public TScanner(Readable source) {
        this.source = (Reader) source;
    }

    public TScanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public TScanner(String source) {
        this(new StringReader(source));
    }

    public TScanner(File source) throws FileNotFoundException {
        this(new FileReader(source));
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

    @Override
    public boolean hasNext() {
        return skip(at, true) < text.length();
    }

    @Override
    public String next() {
        int start = skip(at, true);
        at = skip(start, false);
        if (start == at) {
            throw new NoSuchElementException();
        }
        return text.substring(start, at);
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException();
    }

    public boolean hasNextInt() {
        return hasNextWithin(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public boolean hasNextLong() {
        return hasNextWithin(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean hasNextWithin(long least, long most) {
        int before = at;
        try {
            nextWithin(least, most);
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
            long number = Long.parseLong(withoutCommas(next()));
            if (least <= number && number <= most) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // It is left to be read in another way.
        }
        at = start;
        throw new InputMismatchException();
    }

    /** They may stand between thousands. */
    private static String withoutCommas(String word) {
        int first = word.indexOf(','), start = word.startsWith("-") || word.startsWith("+") ? 1 : 0;
        boolean isGrouped = start < first && first <= start + 3 && word.charAt(start) != '0';
        for (int index = first; isGrouped && index < word.length(); index++) {
            isGrouped = (word.charAt(index) == ',') == ((word.length() - index) % 4 == 0);
        }
        return isGrouped ? word.replace(",", "") : word;
    }

    public boolean hasNextLine() {
        return at < text().length();
    }

    public String nextLine() {
        if (!hasNextLine()) {
            throw new NoSuchElementException("No line found");
        }
        int end = at;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        String line = text.substring(at, end);
        at = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
        return line;
    }

    @Override
    public void close() {
        isClosed = true;
        try {
            source.close();
        } catch (IOException ignored) {
            // The real one throws nothing here either.
        }
    }
}
