package marbles.runtime;

/** The entry of every program. */
public final class Start {
    private Start() {}

    public static void main(String[] ignored) {
        try {
            program(new String[0]);
        } catch (Throwable error) {
            String message = error.getMessage() == null ? "" : ": " + error.getMessage();
            Jvm.report("Exception in thread \"main\" " + error.getClass().getName() + message);
            Host.crash(Place.lineOf(error));
        }
    }

    /** The call of this is turned into one of the program's own `main`. */
    private static native void program(String[] arguments);
}
