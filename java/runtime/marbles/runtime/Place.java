package marbles.runtime;

/** Where the program is. The class has no initialiser, so a store here needs no check. */
public final class Place {
    public static int line;
    private static Throwable thrown;
    private static int thrownAt;

    private Place() {}

    /** Every handler starts with this, since a `finally` block goes on to other lines. */
    public static void caught(Throwable error) {
        if (error != thrown) {
            thrown = error;
            thrownAt = line;
        }
    }

    static int lineOf(Throwable error) {
        caught(error);
        return thrownAt;
    }
}
