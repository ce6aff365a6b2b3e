/**
 * What a rewritten Java program calls. judge/follow/log.rs describes the log. It goes at the end of
 * the program's own file, so it has no imports.
 */
final class MarblesLog {
    private static final int STOP_AT_BOUND = 2, STOPPED = 97, MOST_EVENTS = 60000, MOST_WORDS_IN_A_VALUE = 400;
    private static final java.lang.StringBuilder TEXT = new java.lang.StringBuilder();
    private static final java.util.Set<String> CALLS_SEEN = new java.util.HashSet<>();
    private static final boolean[] SWITCHES = new boolean[1 << 14];
    private static long mostRounds, rounds;
    private static int events, wordsInValue;
    private static boolean isCut;
    /** How many calls deep the program is within one that repeats an earlier call. */
    private static int repeatDepth;

    // The first number is the bound on rounds, and the rest are switches.
    static {
        String edits = System.getProperty("marbles.edits", System.getenv("MARBLES_EDITS"));
        String[] numbers = (edits == null || edits.isEmpty() ? "0" : edits).split(" ");
        mostRounds = Long.parseLong(numbers[0]);
        for (int index = 1; index < numbers.length; index++) {
            SWITCHES[Integer.parseInt(numbers[index])] = true;
        }
    }

    private MarblesLog() {}

    static boolean on(int number) {
        return SWITCHES[number];
    }

    static void tick() {
        if (++rounds > mostRounds && mostRounds > 0) {
            System.exit(STOPPED);
        }
    }

    static void exit(int code) {
        finish();
        System.exit(code);
    }

    static void finish() {
        if (TEXT.length() > 0) {
            System.err.println(TEXT.insert(0, "\n@marbles-log\n").append(isCut ? "cut" : "end"));
            TEXT.setLength(0);
        }
    }

    private static boolean hasRoomForAnEvent() {
        if (!isCut && repeatDepth == 0) {
            isCut = ++events > MOST_EVENTS || TEXT.length() > 6 << 20;
        }
        if (isCut && on(STOP_AT_BOUND)) {
            exit(0);
        }
        return !isCut && repeatDepth == 0;
    }

    static void at(int statement) {
        if (hasRoomForAnEvent()) {
            TEXT.append(statement).append(' ');
        }
    }

    static <T> T pass_on(int site, T value) {
        if (hasRoomForAnEvent()) {
            TEXT.append("v ").append(site).append(" [ ");
            each(new Object[] {value});
            TEXT.append("] ");
        }
        return value;
    }

    static int pass_on(int site, int value) {
        return pass_on(site, Integer.valueOf(value));
    }

    static char pass_on(int site, char value) {
        return pass_on(site, Character.valueOf(value));
    }

    static void enter(int site, Object[] arguments, Object[] globals) {
        if (!hasRoomForAnEvent()) {
            repeatDepth++;
            return;
        }
        int start = TEXT.length();
        TEXT.append("v ").append(site).append(" [ [ ");
        each(arguments);
        each(globals == null ? new Object[0] : globals);
        TEXT.append("] ] ");
        // A call that repeats an earlier one has nothing new to show.
        if (!CALLS_SEEN.add(TEXT.substring(start)) && !on(STOP_AT_BOUND)) {
            repeatDepth = 1;
        }
    }

    static void leave() {
        repeatDepth = Math.max(0, repeatDepth - 1);
        if (repeatDepth == 0 && !isCut) {
            TEXT.append("r ");
        }
    }

    private static void each(Object[] values) {
        for (Object value : values) {
            wordsInValue = 0;
            flatten(value, 0);
        }
    }

    private static void flatten(Object value, int depth) {
        wordsInValue++;
        if (value instanceof Number) {
            TEXT.append(((Number) value).longValue()).append(' ');
        } else if (value instanceof Character) {
            TEXT.append((int) (Character) value).append(' ');
        } else if (value instanceof Boolean) {
            TEXT.append((Boolean) value ? "1 " : "0 ");
        } else if (value == null || depth > 4 || wordsInValue > MOST_WORDS_IN_A_VALUE) {
            TEXT.append("n ");
        } else {
            TEXT.append("[ ");
            for (Object item : items(value)) {
                flatten(item, depth + 1);
            }
            TEXT.append("] ");
        }
    }

    private static java.util.List<Object> items(Object value) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        Object whole = value instanceof String ? ((String) value).toCharArray() : value;
        whole = whole instanceof java.util.Collection ? ((java.util.Collection<?>) whole).toArray() : whole;
        if (whole.getClass().isArray()) {
            for (int index = 0; index < Math.min(144, java.lang.reflect.Array.getLength(whole)); index++) {
                items.add(java.lang.reflect.Array.get(whole, index));
            }
            return items;
        }
        boolean isOwn = whole.getClass().getClassLoader() == MarblesLog.class.getClassLoader();
        for (java.lang.reflect.Field field : isOwn ? whole.getClass().getDeclaredFields() : whole.getClass().getFields()) {
            if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                try {
                    field.setAccessible(true);
                    items.add(field.get(whole));
                } catch (IllegalAccessException | RuntimeException refused) {
                    items.add(null);
                }
            }
        }
        return items;
    }
}
