package marbles.runtime;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Stands in for what a JVM does and TeaVM does not: the streams of `System`, its exit, and checked arithmetic. */
public final class Jvm {
    public static InputStream in = board();
    public static PrintStream out = new PrintStream(new Sink(Host.OUTPUT));
    public static PrintStream err = new PrintStream(new Sink(Host.ERRORS));

    private Jvm() {}

    static class Sink extends OutputStream {
        private final int stream;

        Sink(int stream) {
            this.stream = stream;
        }

        @Override
        public void write(int oneByte) {
            Host.write(stream, oneByte);
        }
    }

    static InputStream board() {
        return new ByteArrayInputStream(Host.text(Host.INPUT).getBytes());
    }

    /** Writes a line to the real standard error, wherever the program has pointed its own. */
    static void report(String line) {
        new PrintStream(new Sink(Host.ERRORS)).println(line);
    }

    public static void lacks(String what) {
        report("\n" + what);
        Host.lack();
    }

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static void exit(int code) {
        Host.exit(code);
    }

    public static String getenv(String name) {
        return name.equals("MARBLES_CONTROLS") ? Host.text(Host.CONTROLS) : null;
    }

    public static String getProperty(String name) {
        return getProperty(name, null);
    }

    public static String getProperty(String name, String otherwise) {
        return switch (name) {
            case "ONLINE_JUDGE", "BOJ" -> "1";
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "os.name" -> "Linux";
            case "user.dir" -> ".";
            default -> otherwise;
        };
    }

    /** TeaVM throws for `%n` and some other conversions, and lets `%%` use up a value. */
    public static String format(String format) {
        StringBuilder known = new StringBuilder();
        boolean isInSpecifier = false;
        for (char letter : format.toCharArray()) {
            if (isInSpecifier && letter == 'n') {
                known.setCharAt(known.length() - 1, '\n');
            } else if (isInSpecifier && "%aAeEgGtT".indexOf(letter) >= 0) {
                lacks("%" + letter);
            } else {
                known.append(letter);
            }
            isInSpecifier = isInSpecifier ? !Character.isLetter(letter) : letter == '%';
        }
        return known.toString();
    }

    public static int divisor(int number) {
        return (int) divisor((long) number);
    }

    public static long divisor(long number) {
        if (number == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return number;
    }

    public static int arraySize(int size) {
        if (size < 0) {
            throw new NegativeArraySizeException(Integer.toString(size));
        }
        return size;
    }
}
