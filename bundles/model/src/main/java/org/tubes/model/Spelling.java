package org.tubes.model;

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

    /** Folds one character by itself, so that SQL and JavaScript can do the same from a table. */
    public static int fold(int codePoint) {
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
