package marbles.fixes;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Formatter;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import java.util.UnknownFormatConversionException;
import marbles.runtime.Jvm;

/** The usual conversions of `printf`, as in English or Korean. TeaVM's throws for `%n`, and rounds in another way. */
final class Formats {
    private final String format;
    private int at;

    private Formats(String format) {
        this.format = format;
    }

    @Replaces
    static Formatter format(Formatter formatter, Locale locale, String format, Object[] values) throws IOException {
        formatter.out().append(new Formats(format).filledWith(values == null ? new Object[1] : values));
        return formatter;
    }

    private String take(String letters) {
        int start = at;
        while (at < format.length() && letters.indexOf(format.charAt(at)) >= 0) at++;
        return format.substring(start, at);
    }

    private int number(int otherwise) {
        String digits = take("0123456789");
        return digits.isEmpty() ? otherwise : Integer.parseInt(digits);
    }

    private String filledWith(Object[] values) {
        var text = new StringBuilder();
        int used = 0;
        while (at < format.length()) {
            int start = at;
            if (format.charAt(at++) != '%') {
                text.append(format.charAt(start));
                continue;
            }
            String flags = take("-0+,");
            int width = number(0), precision = take(".").isEmpty() ? -1 : number(-1);
            if (at == format.length()) {
                throw new UnknownFormatConversionException("%");
            }
            char kind = format.charAt(at++);
            boolean takesNothing = kind == 'n' || kind == '%';
            String allowed = kind == 'd' || kind == 'f' ? "-0+," : "xXo".indexOf(kind) >= 0 ? "-0" : "-";
            boolean isUsual = "n%sSbcdxXof".indexOf(kind) >= 0
                    && (takesNothing || used < values.length)
                    && (precision < 0 || "sSf".indexOf(kind) >= 0)
                    && flags.chars().allMatch(flag -> allowed.indexOf(flag) >= 0 && (width > 0 || flag == '+' || flag == ','));
            String piece = isUsual ? converted(kind, takesNothing ? kind : values[used++], precision) : null;
            if (piece == null) {
                throw Jvm.lacks("java.util.Formatter, with " + format.substring(start, at));
            }
            text.append(padded(piece, flags, width));
        }
        return text.toString();
    }

    /** Gives null for what is not done here. */
    private static String converted(char kind, Object value, int precision) {
        if (kind == 's' || kind == 'S') {
            String text = kind == 's' ? String.valueOf(value) : String.valueOf(value).toUpperCase();
            return precision < 0 ? text : text.substring(0, Math.min(precision, text.length()));
        } else if (kind == 'b') {
            return String.valueOf(value != null && !Boolean.FALSE.equals(value));
        } else if (kind == 'n' || kind == '%') {
            return kind == 'n' ? "\n" : "%";
        } else if (value == null || value instanceof Byte || value instanceof Short) {
            return null;
        } else if (kind == 'c' && value instanceof Character) {
            return value.toString();
        } else if (kind == 'c' && value instanceof Integer code) {
            return Character.isValidCodePoint(code) ? new String(Character.toChars(code)) : null;
        } else if (kind == 'f' && (value instanceof Double || value instanceof Float)) {
            return decimal(((Number) value).doubleValue(), precision < 0 ? 6 : precision);
        } else if (kind != 'c' && kind != 'f' && (value instanceof Integer || value instanceof Long)) {
            long bits = ((Number) value).longValue() & (value instanceof Long ? -1L : 0xFFFFFFFFL);
            String digits = kind == 'd' ? value.toString() : kind == 'o' ? Long.toOctalString(bits) : Long.toHexString(bits);
            return kind == 'X' ? digits.toUpperCase() : digits;
        } else if (value.getClass().getName().startsWith("java.math.")) {
            return null;
        }
        throw new IllegalFormatConversionException(kind, value.getClass());
    }

    private static String decimal(double number, int precision) {
        if (!Double.isFinite(number)) {
            return null;
        }
        var size = new BigDecimal(Double.toString(Math.abs(number))).setScale(precision, RoundingMode.HALF_UP);
        return (Double.compare(number, 0) < 0 ? "-" : "") + size.toPlainString();
    }

    private static String padded(String piece, String flags, int width) {
        var text = new StringBuilder(flags.contains("+") && !piece.startsWith("-") ? "+" + piece : piece);
        int digits = piece.startsWith("-") || flags.contains("+") ? 1 : 0;
        if (flags.contains(",")) {
            int point = text.indexOf(".");
            for (int index = (point < 0 ? text.length() : point) - 3; index > digits; index -= 3) text.insert(index, ',');
        }
        while (text.length() < width) {
            text.insert(flags.contains("-") ? text.length() : flags.contains("0") ? digits : 0, flags.contains("0") ? '0' : ' ');
        }
        return text.toString();
    }
}
