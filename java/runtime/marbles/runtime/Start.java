package marbles.runtime;

import org.teavm.interop.Export;

/** The entry of every program. */
public final class Start {
    private Start() {}

    /** TeaVM starts from here. It exports a `main` behind a layer for scripts, which would wrap what ends a run. */
    public static void main(String[] ignored) {
        run();
    }

    @Export(name = "run")
    public static void run() {
        try {
            program(new String[0]);
        } catch (Throwable error) {
            String message = error.getMessage();
            Jvm.report("Exception in thread \"main\" " + error.getClass().getName() + (message == null ? "" : ": " + message));
            Host.crash(Place.lineOf(error));
        }
    }

    /** The call of this is turned into one of the program's own `main`. */
    private static native void program(String[] arguments);
}
