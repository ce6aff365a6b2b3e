package marbles.runtime;

import org.teavm.interop.Import;

/** What src/web/sandbox/jvm.js does for a running program. */
public final class Host {
    /** The texts that can be read. */
    public static final int INPUT = 0, CONTROLS = 1, FILE_NAMES = 2;
    /** The streams that can be written. */
    public static final int OUTPUT = 0, ERRORS = 1, FILE = 2, LACKED = 3;

    private Host() {}

    /** Gives -1 past the end. */
    @Import(module = "host", name = "charAt")
    private static native int charAt(int text, int index);

    @Import(module = "host", name = "write")
    static native void write(int stream, int oneByte);

    @Import(module = "host", name = "exit")
    public static native void exit(int code);

    /** Ends the program, whose error has been written, as one that was thrown on this line. */
    @Import(module = "host", name = "crash")
    static native void crash(int line);

    /** Ends the program with no verdict. What it needs, on this line, has been written. */
    @Import(module = "host", name = "lack")
    static native void lack(int line);

    public static String text(int which) {
        StringBuilder text = new StringBuilder();
        for (int next = charAt(which, 0); next >= 0; next = charAt(which, text.length())) {
            text.append((char) next);
        }
        return text.toString();
    }
}
