/**
 * What a Java program with switched edits calls. dialect/switches.rs describes the controls and the count. It goes at
 * the end of the program's own file, so it has no imports.
 */
final class MarblesSwitches {
    private static final int STOPPED = 97;
    private static final String[] CONTROLS = System.getProperty("marbles.controls", System.getenv("MARBLES_CONTROLS")).split(" ");
    private static final long MOST_STATEMENTS = Long.parseLong(CONTROLS[0]);
    private static final boolean[] SWITCHES = new boolean[1 << 14];
    private static long statements;

    static {
        for (int index = 1; index < CONTROLS.length; index++) {
            SWITCHES[Integer.parseInt(CONTROLS[index])] = true;
        }
    }

    private MarblesSwitches() {}

    static boolean on(int number) {
        return SWITCHES[number];
    }

    static void count() {
        if (++statements > MOST_STATEMENTS) {
            System.exit(finished(STOPPED));
        }
    }

    static int finished(int code) {
        System.err.println("\n@marbles-count ".concat(Long.toString(statements)));
        return code;
    }
}
