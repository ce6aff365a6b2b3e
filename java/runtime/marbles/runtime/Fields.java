package marbles.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** In a woven copy each of the program's classes is given this, since there is no reflection here. */
public interface Fields {
    /** Names and values in turn. */
    Object[] marblesFields();

    /** Takes the place of `MarblesTrace.fields`. */
    static Object[] fields(Object value) {
        return value instanceof Fields own ? own.marblesFields() : null;
    }

    /** Takes the place of `MarblesLog.items`. */
    static List<Object> items(Object value) {
        final int longest = 144;
        List<Object> items = new ArrayList<>();
        if (value instanceof Fields own) {
            Object[] fields = own.marblesFields();
            for (int index = 1; index < fields.length; index += 2) items.add(fields[index]);
        } else if (value instanceof String text) {
            return items(text.toCharArray());
        } else if (value instanceof Collection<?> all) {
            return items(all.toArray());
        } else if (value instanceof Object[] all) {
            items.addAll(Arrays.asList(all));
        } else if (value instanceof int[] all) {
            for (int item : all) items.add(item);
        } else if (value instanceof char[] all) {
            for (char item : all) items.add(item);
        } else if (value instanceof boolean[] all) {
            for (boolean item : all) items.add(item);
        } else if (value instanceof byte[] all) {
            for (byte item : all) items.add(item);
        } else if (value instanceof short[] all) {
            for (short item : all) items.add(item);
        } else if (value instanceof long[] all) {
            for (long item : all) items.add(item);
        }
        return items.subList(0, Math.min(longest, items.size()));
    }
}
