package marbles.fixes;

import java.io.InputStream;
import java.io.PrintStream;
import marbles.runtime.Host;
import marbles.runtime.Jvm;

/** Ties `System` to the sandbox. TeaVM reads the fields `in`, `out` and `err` through methods of those names. */
final class Systems {
    private Systems() {}

    @Replaces(System.class)
    static InputStream in() {
        return Jvm.in;
    }

    @Replaces(System.class)
    static PrintStream out() {
        return Jvm.out;
    }

    @Replaces(System.class)
    static PrintStream err() {
        return Jvm.err;
    }

    @Replaces(System.class)
    static void setIn(InputStream stream) {
        Jvm.in = stream;
    }

    @Replaces(System.class)
    static void setOut(PrintStream stream) {
        Jvm.out = stream;
    }

    @Replaces(System.class)
    static void setErr(PrintStream stream) {
        Jvm.err = stream;
    }

    @Replaces(System.class)
    static void exit(int code) {
        Host.exit(code);
    }

    @Replaces(System.class)
    static String getenv(String name) {
        return name.equals("MARBLES_CONTROLS") ? Host.text(Host.CONTROLS) : null;
    }

    @Replaces(System.class)
    static String getProperty(String name) {
        return switch (name) {
            case "ONLINE_JUDGE", "BOJ" -> "1";
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "os.name" -> "Linux";
            case "user.dir" -> ".";
            default -> null;
        };
    }

    /** A JVM skips `assert` unless it is asked not to. */
    @Replaces
    static boolean desiredAssertionStatus(Class<?> type) {
        return false;
    }
}
