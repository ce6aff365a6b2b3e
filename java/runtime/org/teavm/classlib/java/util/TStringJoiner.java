package org.teavm.classlib.java.util;

/** TeaVM has none. */
public final class TStringJoiner {
    private final String between, before, after;
    private String joined;

    public TStringJoiner(CharSequence between) {
        this(between, "", "");
    }

    public TStringJoiner(CharSequence between, CharSequence before, CharSequence after) {
        this.between = between.toString();
        this.before = before.toString();
        this.after = after.toString();
    }

    public TStringJoiner add(CharSequence item) {
        joined = (joined == null ? "" : joined.concat(between)).concat(String.valueOf(item));
        return this;
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return before + (joined == null ? "" : joined) + after;
    }
}
