package marbles.compiler;

/** TeaVM's table leaves out the letters that Unicode lists as ranges, so javac would refuse a name in Hangul. */
public final class Letters {
    private Letters() {}

    public static int getType(int letter) {
        boolean isHangul = 0xAC00 <= letter && letter <= 0xD7A3;
        boolean isHanja = 0x3400 <= letter && letter <= 0x4DB5 || 0x4E00 <= letter && letter <= 0x9FEF;
        return isHangul || isHanja ? Character.OTHER_LETTER : Character.getType(letter);
    }
}
