package org.tubes.shell;

import org.tubes.recognizer.wording.Printable;

/** Users' text on a terminal. */
public final class Text {
    private Text() {}

    /** The text on one line, with a visible escape for each character that could steer a terminal. */
    public static String safe(String text) {
        return Printable.of(text);
    }

    /** The terminal cells that a safe text fills. */
    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            width += width(text.codePointAt(i));
        }
        return width;
    }

    private static int width(int c) {
        int type = Character.getType(c);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        boolean wide = (c >= 0x2E80 && c <= 0xA4CF)
                || (c >= 0xAC00 && c <= 0xD7A3)
                || (c >= 0xFF00 && c <= 0xFF60)
                || (c >= 0x1F300 && c <= 0x3FFFD);
        return wide ? 2 : 1;
    }
}
