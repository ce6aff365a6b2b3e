package marbles.runtime;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The program's streams, and its end when it needs what is not here. */
public final class Jvm {
    public static InputStream in = board();
    public static PrintStream out = new PrintStream(new Sink(Host.OUTPUT));
    public static PrintStream err = new PrintStream(new Sink(Host.ERRORS));

    private Jvm() {}

    public static class Sink extends OutputStream {
        private final int stream;

        public Sink(int stream) {
            this.stream = stream;
        }

        @Override
        public void write(int oneByte) {
            Host.write(stream, oneByte);
        }
    }

    /** A JVM's own is buffered too, and so refuses to be read once it is closed. */
    public static InputStream board() {
        return new BufferedInputStream(new ByteArrayInputStream(Host.text(Host.INPUT).getBytes()));
    }

    /** Writes to the real standard error, wherever the program has pointed its own. */
    static void report(String text) {
        new PrintStream(new Sink(Host.ERRORS)).print(text);
    }

    /** Ends the program with no verdict. It never returns, and its result lets a caller say so with `throw`. */
    public static Error lacks(String what) {
        for (byte letter : what.getBytes()) {
            Host.write(Host.LACKED, letter);
        }
        Host.lack(Place.line);
        return new Error(what);
    }
}
