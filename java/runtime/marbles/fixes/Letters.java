package marbles.fixes;

/** TeaVM's table leaves out the letters that Unicode lists as ranges, so javac would refuse a name in Hangul. */
public final class Letters {
    private Letters() {}

    @Replaces(Character.class)
    public static int getType(int letter) {
        boolean isHangul = 0xAC00 <= letter && letter <= 0xD7A3;
        boolean isHanja = 0x3400 <= letter && letter <= 0x4DB5 || 0x4E00 <= letter && letter <= 0x9FEF;
        return isHangul || isHanja ? Character.OTHER_LETTER : Character.getType(letter);
    }

    @Replaces(Character.class)
    static int toLowerCase(int letter) {
        return letter < 0 ? letter : Character.toLowerCase(letter);
    }

    @Replaces(Character.class)
    static int toUpperCase(int letter) {
        return letter < 0 ? letter : Character.toUpperCase(letter);
    }

    @Replaces(Character.class)
    static boolean isBmpCodePoint(int letter) {
        return letter >>> 16 == 0;
    }

    @Replaces(Character.class)
    static char highSurrogate(int letter) {
        return (char) (0xD800 + (letter - 0x10000 >> 10));
    }

    @Replaces(Character.class)
    static int toCodePoint(char high, char low) {
        return 0x10000 + (high - 0xD800) * 1024 + (low - 0xDC00);
    }
}
