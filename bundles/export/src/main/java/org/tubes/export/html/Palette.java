package org.tubes.export.html;

import org.tubes.model.Model;
import org.tubes.model.Scorecard;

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

    /** Of two classes, the positive one always has the colour of risk. */
    static String of(Model model, int classIndex) {
        int classes = model.classes().size();
        if (classes == 2 && model.decision() instanceof Scorecard card) {
            return classIndex == card.positive() ? OWN : OTHERS;
        }
        return covers(classes) ? "c" + classIndex : OWN;
    }
}
