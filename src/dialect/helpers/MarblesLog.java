/**
 * What a rewritten Java program calls. explain/follow/log.rs describes the log. It goes at the end of
 * the program's own file, so it has no imports.
 */
final class MarblesLog {
    private static final int STOPPED = 97, MOST_EVENTS = 60000, MOST_WORDS_IN_A_VALUE = 400;
    private static final String[] CONTROLS = System.getProperty("marbles.controls", System.getenv("MARBLES_CONTROLS")).split(" ");
    private static final long MOST_STATEMENTS = Long.parseLong(CONTROLS[0]), FLIPPED_TEST = Long.parseLong(CONTROLS[2]);
    private static final int OPTIONS = Integer.parseInt(CONTROLS[1]);
    static final boolean LOGS = (OPTIONS & 1) != 0, LOGS_OUTER = (OPTIONS & 2) != 0, SKIPS_REPEATS = (OPTIONS & 4) != 0;
    private static final java.lang.StringBuilder TEXT = new java.lang.StringBuilder();
    private static final java.util.Set<String> CALLS_SEEN = new java.util.HashSet<>();
    private static final boolean[] SWITCHES = new boolean[1 << 14];
    private static long statements, tests;
    private static int events, wordsInValue;
    private static boolean isCut;
    /** How many calls deep the program is within one that repeats an earlier call. */
    private static int repeatDepth;

    static {
        for (int index = 3; index < CONTROLS.length; index++) {
            SWITCHES[Integer.parseInt(CONTROLS[index])] = true;
        }
    }

    private MarblesLog() {}

    static boolean on(int number) {
        return SWITCHES[number];
    }

    static int finished(int code) {
        finish();
        return code;
    }

    static void finish() {
        System.err.println(new java.lang.StringBuilder("\n@marbles-log ").append(statements).append(' ').append(TEXT).append(isCut ? "cut" : "end"));
    }

    private static boolean hasRoomForAnEvent() {
        if (!LOGS || isCut || repeatDepth > 0) {
            return false;
        }
        isCut = ++events > MOST_EVENTS || TEXT.length() > 6 << 20;
        return !isCut;
    }

    private static void countStatement() {
        if (++statements > MOST_STATEMENTS) {
            System.exit(finished(STOPPED));
        }
    }

    static void at(int statement) {
        countStatement();
        if (hasRoomForAnEvent()) {
            TEXT.append(statement).append(' ');
        }
    }

    static boolean test(int statement, boolean outcome) {
        countStatement();
        tests++;
        if (hasRoomForAnEvent()) {
            TEXT.append("t ").append(statement).append(' ').append(tests).append(' ');
        }
        return outcome != (tests == FLIPPED_TEST);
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
        if (!CALLS_SEEN.add(TEXT.substring(start)) && SKIPS_REPEATS) {
            repeatDepth = 1;
        }
    }

    static void leave() {
        repeatDepth = Math.max(0, repeatDepth - 1);
        if (LOGS && repeatDepth == 0 && !isCut) {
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
