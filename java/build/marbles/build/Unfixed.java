package marbles.build;

import java.util.stream.Stream;

/** Methods in which TeaVM differs from the JDK, and which solutions do not use. They are refused, not fixed. */
final class Unfixed {
    /** Each matches the start of what `Names` calls a method, without its package. */
    private static final String[] PATTERNS = {
        "Math.(IEEEremainder|rint|ulp|nextAfter|sinh|cosh|tanh|expm1|log1p|cbrt|toRadians|toDegrees|hypot)",
        "(Integer|Long).(parse(Int|Long).CharSequence|toUnsignedString.(int|long), int)",
        "Character.(isJavaIdentifierStart|isJavaLetter\\(|isUnicodeIdentifierStart|toTitleCase)",
        "[A-Za-z]+.offsetByCodePoints",
        "Arrays.(binarySearch|mismatch|equals|sort).(float|double)",
        "Arrays.(mismatch|equals).*, int, int",
        "Arrays.copyOf.*Class",
        "BitSet.(stream|valueOf.*Buffer)",
        "(Int)?Stream.builder|IntStream.mapMulti",
        "Collectors.(groupingBy|toUnmodifiableMap|toMap.*Supplier)",
        "(Scanner|StreamTokenizer).toString",
        "[A-Za-z]*Reader.read.CharBuffer",
        "AbstractStringBuilder.capacity|String(Builder|Buffer).capacity",
        "String.(stripIndent|translateEscapes)",
        "Collections.(checked|synchronized)",
        "InputStream.(skipNBytes|readNBytes.byte)",
        "Tree(Map|Set).(sub|head|tail|descending)(Map|Set)",
        "(InputStreamReader|OutputStreamWriter).getEncoding",
    };

    private Unfixed() {}

    static boolean includes(String method) {
        return Stream.of(PATTERNS).anyMatch(it -> method.matches("(new )?[a-z.]+(" + it + ").*"));
    }
}
