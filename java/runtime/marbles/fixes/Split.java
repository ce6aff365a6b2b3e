package marbles.fixes;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits as Java has since version 8. TeaVM's `"ab".split("")` starts with an empty piece. */
final class Split {
    private Split() {}

    @Replaces
    static String[] split(String text, String pattern) {
        return split(text, pattern, 0);
    }

    @Replaces
    static String[] split(String text, String pattern, int limit) {
        return split(Pattern.compile(pattern), text, limit);
    }

    @Replaces
    static String[] split(Pattern pattern, CharSequence text) {
        return split(pattern, text, 0);
    }

    @Replaces
    static String[] split(Pattern pattern, CharSequence text, int limit) {
        List<String> pieces = new ArrayList<>();
        Matcher matcher = pattern.matcher(text);
        int start = 0;
        while ((limit <= 0 || pieces.size() < limit - 1) && matcher.find()) {
            if (matcher.end() > 0) {
                pieces.add(text.subSequence(start, matcher.start()).toString());
                start = matcher.end();
            }
        }
        pieces.add(text.subSequence(start, text.length()).toString());
        while (limit == 0 && start > 0 && !pieces.isEmpty() && pieces.get(pieces.size() - 1).isEmpty()) {
            pieces.remove(pieces.size() - 1);
        }
        return pieces.toArray(new String[pieces.size()]);
    }
}
