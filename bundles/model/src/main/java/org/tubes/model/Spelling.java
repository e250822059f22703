package org.tubes.model;

import java.text.Normalizer;

/** When two pieces of text are the same category. */
public final class Spelling {
    private Spelling() {}

    /** Equal for texts that differ only in outer white space or, unless {@code exactCase}, in letter case. */
    public static String key(String text, boolean exactCase) {
        String bare = text.strip();
        if (exactCase) {
            return bare;
        }
        StringBuilder folded = new StringBuilder(bare.length());
        for (int i = 0; i < bare.length(); i = bare.offsetByCodePoints(i, 1)) {
            folded.appendCodePoint(fold(bare.codePointAt(i)));
        }
        return folded.toString();
    }

    /** Equal for spellings of one class, such as {@code Yes}, {@code yes} and {@code yes.}. */
    public static String classKey(String name, boolean exactCase) {
        String key = key(Normalizer.normalize(name, Normalizer.Form.NFKC), exactCase);
        return key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
    }

    /** Folds one character by itself, so that SQL and JavaScript can do the same from a table. */
    public static int fold(int codePoint) {
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
