package org.tubes.export.html;

/** Names the colours of the style sheet. */
final class Palette {
    /** With more classes than this, colours tell only a tube's own class from the rest. */
    private static final int COLOURS = 8;

    static final String OTHERS = "c0";
    static final String OWN = "c1";

    private Palette() {}

    static boolean covers(int classes) {
        return classes <= COLOURS;
    }

    static String of(int classIndex, int classes) {
        return covers(classes) ? "c" + classIndex : OWN;
    }
}
