/**
 * What an instrumented Java program calls. trace/events.rs describes what it writes. It goes at the end
 * of the program's own file, so it has no imports.
 */
final class MarblesTrace {
    private static final int MOST_BYTES = 6 << 20, CHUNK = 1 << 12, MOST_VARIABLES = 1 << 14;
    private static final int MOST_PARTS = 400, MOST_ITEMS = 144, MOST_ITEMS_OF_A_ROW = 12, MOST_COMPOUND_ITEMS = 16;
    private static final int DEEPEST = 5;
    private static final java.lang.StringBuilder EVENTS = new java.lang.StringBuilder();
    /** What each variable holds in the latest call of its function, and in the earlier calls. */
    private static final Watched[] WATCHED = new Watched[MOST_VARIABLES];
    private static final java.util.ArrayList<Watched[]> HIDDEN = new java.util.ArrayList<>();
    private static final java.util.Map<Class<?>, Object> FIELDS = new java.util.HashMap<>();
    private static long stepsLeft =
        Long.parseLong(System.getProperty("marbles.controls", System.getenv("MARBLES_CONTROLS")).split(" ")[0]);
    private static int bytes, objects, marks, room, variables;
    private static boolean mayHaveChanged;

    private static final class Watched {
        int number;
        Object value;
        String text;
    }

    private MarblesTrace() {}

    private static void flush() {
        System.err.println("\n@marbles-trace ".concat(EVENTS.toString()));
        bytes += EVENTS.length();
        EVENTS.setLength(0);
    }

    private static void look() {
        for (int variable = 0; variable < variables; variable++) {
            Watched it = WATCHED[variable];
            String text = it == null ? null : written(it.value);
            if (text != null && !text.equals(it.text)) {
                it.text = text;
                EVENTS.append("* ").append(it.number).append(' ').append(text).append('\t');
            }
        }
    }

    static boolean at(int site, boolean mayChange) {
        if (mayHaveChanged) {
            look();
        }
        mayHaveChanged = mayChange;
        if (EVENTS.length() > CHUNK) {
            flush();
        }
        if (--stepsLeft < 0 || bytes > MOST_BYTES) {
            EVENTS.append("cut\t");
            flush();
            System.exit(0);
        }
        EVENTS.append(site).append('\t');
        return true;
    }

    static boolean test(int site, boolean outcome) {
        EVENTS.append(site).append(outcome ? " 1\t" : " 0\t");
        return outcome;
    }

    static void mark(int site) {
        EVENTS.append(site).append('\t');
        System.out.print(new java.lang.StringBuilder().append((char) 30).append(++marks).append((char) 30));
        flush();
    }

    static void enter(int site, int first, int end) {
        mayHaveChanged = true;
        at(site, false);
        Watched[] earlier = new Watched[end - first];
        for (int variable = first; variable < end; variable++) {
            earlier[variable - first] = WATCHED[variable];
            WATCHED[variable] = null;
        }
        HIDDEN.add(earlier);
    }

    static void leave(int site, int first) {
        if (mayHaveChanged) {
            look();
        }
        mayHaveChanged = true;
        Watched[] earlier = HIDDEN.remove(HIDDEN.size() - 1);
        System.arraycopy(earlier, 0, WATCHED, first, earlier.length);
        EVENTS.append(site + 1).append('\t');
        if (HIDDEN.isEmpty()) {
            flush();
        }
    }

    static boolean keep(int site, int variable, Object value) {
        String text = written(value);
        EVENTS.append(site).append(' ');
        if (variable >= 0) {
            boolean canChange = text.startsWith("[") || value instanceof char[] || value instanceof java.lang.StringBuilder;
            Watched it = WATCHED[variable] = canChange ? watching(value) : null;
            variables = java.lang.Math.max(variables, variable + 1);
            if (it != null) {
                it.text = text;
            }
            EVENTS.append('#').append(it == null ? 0 : it.number).append(' ');
        }
        EVENTS.append(text).append('\t');
        return true;
    }

    private static Watched watching(Object value) {
        Watched[] lastHidden = HIDDEN.isEmpty() ? new Watched[0] : HIDDEN.get(HIDDEN.size() - 1);
        for (int index = 0; index < variables + lastHidden.length; index++) {
            Watched known = index < variables ? WATCHED[index] : lastHidden[index - variables];
            if (known != null && known.value == value) {
                return known;
            }
        }
        Watched made = new Watched();
        made.number = ++objects;
        made.value = value;
        return made;
    }

    // A value keeps its type, since `==` on two boxes would compare the boxes.
    static <T> T pass_on(int site, int variable, T value) { keep(site, variable, value); return value; }
    static boolean pass_on(int site, int variable, boolean value) { keep(site, variable, value); return value; }
    static byte pass_on(int site, int variable, byte value) { keep(site, variable, value); return value; }
    static short pass_on(int site, int variable, short value) { keep(site, variable, value); return value; }
    static char pass_on(int site, int variable, char value) { keep(site, variable, value); return value; }
    static int pass_on(int site, int variable, int value) { keep(site, variable, value); return value; }
    static long pass_on(int site, int variable, long value) { keep(site, variable, value); return value; }
    static float pass_on(int site, int variable, float value) { keep(site, variable, value); return value; }
    static double pass_on(int site, int variable, double value) { keep(site, variable, value); return value; }

    // These are given the value of `x++` or `x--`, which is the old one.
    static byte up(int site, int variable, byte old) { keep(site, variable, (byte) (old + 1)); return old; }
    static short up(int site, int variable, short old) { keep(site, variable, (short) (old + 1)); return old; }
    static char up(int site, int variable, char old) { keep(site, variable, (char) (old + 1)); return old; }
    static int up(int site, int variable, int old) { keep(site, variable, old + 1); return old; }
    static long up(int site, int variable, long old) { keep(site, variable, old + 1); return old; }
    static double up(int site, int variable, double old) { keep(site, variable, old + 1); return old; }
    static byte down(int site, int variable, byte old) { keep(site, variable, (byte) (old - 1)); return old; }
    static short down(int site, int variable, short old) { keep(site, variable, (short) (old - 1)); return old; }
    static char down(int site, int variable, char old) { keep(site, variable, (char) (old - 1)); return old; }
    static int down(int site, int variable, int old) { keep(site, variable, old - 1); return old; }
    static long down(int site, int variable, long old) { keep(site, variable, old - 1); return old; }
    static double down(int site, int variable, double old) { keep(site, variable, old - 1); return old; }

    private static String written(Object value) {
        java.lang.StringBuilder text = new java.lang.StringBuilder();
        room = MOST_PARTS;
        write(text, value, 0, false);
        return text.toString();
    }

    private static void write(java.lang.StringBuilder text, Object value, int depth, boolean isRow) {
        Object[] fields;
        room--;
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            text.append(((Number) value).longValue());
        } else if (value == null || value instanceof Boolean || value instanceof Double || value instanceof Float) {
            text.append('"').append(value).append('"');
        } else if (value instanceof Enum) {
            writeText(text, "", ((Enum<?>) value).name());
        } else if (value instanceof String || value instanceof Character || value instanceof java.lang.StringBuilder) {
            writeText(text, "'", value.toString());
        } else if (value instanceof char[]) {
            char[] letters = (char[]) value;
            int end = java.lang.Math.min(letters.length, MOST_ITEMS + 1);
            while (end > 0 && letters[end - 1] == 0) {
                end--;
            }
            writeText(text, "[", new String(letters, 0, end));
        } else if (depth > DEEPEST) {
            text.append("null");
        } else if (lengthOf(value) >= 0) {
            writeArray(text, value, depth, isTable(value) ? 0 : isRow ? MOST_ITEMS_OF_A_ROW : MOST_ITEMS);
        } else if ((fields = fields(value)) != null) {
            writeFields(text, fields, depth);
        } else if (value instanceof java.util.Map) {
            writeAll(text, ':', ((java.util.Map<?, ?>) value).entrySet(), depth);
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            writeAll(text, '(', java.util.Arrays.asList(entry.getKey(), entry.getValue()), depth);
        } else if (value instanceof java.util.Collection) {
            writeAll(text, value instanceof java.util.Set ? '{' : '[', (java.util.Collection<?>) value, depth);
        } else {
            text.append("null");
        }
    }

    private static void writeText(java.lang.StringBuilder text, String mark, String letters) {
        text.append('"').append(mark);
        for (int index = 0; index < java.lang.Math.min(letters.length(), MOST_ITEMS + 1); index++) {
            char letter = index < MOST_ITEMS ? letters.charAt(index) : (char) 0x2026;
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                text.append('\\').append('u').append(Integer.toHexString(0x10000 | letter).substring(1));
            } else {
                text.append(letter);
            }
        }
        text.append('"');
    }

    private static boolean hasRoom(java.lang.StringBuilder text, int items) {
        return room > 0 && (items < MOST_COMPOUND_ITEMS || text.charAt(text.length() - 1) != ']');
    }

    private static void writeArray(java.lang.StringBuilder text, Object array, int depth, int most) {
        text.append("[\"[\",").append(lengthOf(array));
        for (int index = 0; index < java.lang.Math.min(lengthOf(array), most) && hasRoom(text, index); index++) {
            write(text.append(','), itemOf(array, index), depth + 1, true);
        }
        text.append(']');
    }

    private static void writeAll(java.lang.StringBuilder text, char bracket, java.util.Collection<?> all, int depth) {
        text.append("[\"").append(bracket).append("\",").append(all.size());
        java.util.Iterator<?> items = all.iterator();
        for (int count = 0; count < MOST_ITEMS && hasRoom(text, count) && items.hasNext(); count++) {
            write(text.append(','), items.next(), depth + 1, bracket == '[');
        }
        text.append(']');
    }

    private static void writeFields(java.lang.StringBuilder text, Object[] fields, int depth) {
        text.append("[\".\",").append(fields.length / 2);
        for (int index = 0; index < fields.length; index += 2) {
            room = depth == 0 ? MOST_PARTS : room;
            writeText(text.append(','), "", (String) fields[index]);
            write(text.append(','), fields[index + 1], room > 0 ? depth + 1 : DEEPEST + 1, false);
        }
        text.append(']');
    }

    private static boolean isTable(Object value) {
        for (int depth = 0; depth < 4; depth++) {
            if (lengthOf(value) < 1) {
                return false;
            }
            value = itemOf(value, 0);
        }
        return true;
    }

    /** It is negative for what is no array. The browser's Java has no reflection. */
    private static int lengthOf(Object array) {
        return array instanceof Object[] ? ((Object[]) array).length
            : array instanceof int[] ? ((int[]) array).length
            : array instanceof boolean[] ? ((boolean[]) array).length
            : array instanceof long[] ? ((long[]) array).length
            : array instanceof short[] ? ((short[]) array).length
            : array instanceof byte[] ? ((byte[]) array).length
            : -1;
    }

    private static Object itemOf(Object array, int index) {
        return array instanceof Object[] ? ((Object[]) array)[index]
            : array instanceof int[] ? (Object) ((int[]) array)[index]
            : array instanceof boolean[] ? (Object) ((boolean[]) array)[index]
            : array instanceof long[] ? (Object) ((long[]) array)[index]
            : array instanceof short[] ? (Object) ((short[]) array)[index]
            : (Object) ((byte[]) array)[index];
    }

    /** Names and values in turn, or null for a library's object. The browser's Java has its own in this one's place. */
    private static Object[] fields(Object value) {
        Class<?> type = value.getClass();
        if (type.getClassLoader() != MarblesTrace.class.getClassLoader() && !type.getName().equals("java.awt.Point")) {
            return null;
        }
        java.util.List<Object> fields = new java.util.ArrayList<>();
        if (!FIELDS.containsKey(type)) {
            FIELDS.put(type, type.getDeclaredFields());
        }
        for (java.lang.reflect.Field field : (java.lang.reflect.Field[]) FIELDS.get(type)) {
            if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                try {
                    field.setAccessible(true);
                    java.util.Collections.addAll(fields, field.getName(), field.get(value));
                } catch (IllegalAccessException | RuntimeException refused) {
                    return null;
                }
            }
        }
        return fields.toArray();
    }
}
