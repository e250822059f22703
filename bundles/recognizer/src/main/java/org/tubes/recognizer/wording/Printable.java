package org.tubes.recognizer.wording;

import java.util.HexFormat;

/** Keeps users' text from acting on a terminal. */
public final class Printable {
    private Printable() {}

    /** The text with each {@linkplain #acts acting} character written as a Java escape, so that it stays on one line. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!acts(c)) {
                shown.append(c);
            } else if (c == '\n' || c == '\r' || c == '\t') {
                shown.append('\\').append(c == '\n' ? 'n' : c == '\r' ? 'r' : 't');
            } else {
                shown.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return shown.toString();
    }

    /** Whether it is a control character, a line separator, or one that reorders the text after it. */
    public static boolean acts(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
