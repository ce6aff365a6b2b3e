package marbles.runtime;

/** The entry of every program. */
public final class Start {
    private static boolean hasRun;

    private Start() {}

    /** No handler sees a trap, so after one the host calls this again, to learn the line. */
    public static void main(String[] ignored) {
        if (hasRun) {
            Host.lack(Place.line);
        }
        hasRun = true;
        try {
            program(new String[0]);
        } catch (Throwable error) {
            String message = error.getMessage() == null ? "" : ": " + error.getMessage();
            Jvm.report("Exception in thread \"main\" " + error.getClass().getName() + message + "\n");
            Host.crash(Place.lineOf(error));
        }
    }

    /** The call of this is turned into one of the program's own `main`. */
    private static native void program(String[] arguments);
}
