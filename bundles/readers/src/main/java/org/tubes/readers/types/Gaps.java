package org.tubes.readers.types;

import java.util.Locale;
import java.util.Set;

/** What stands for a missing value in a column of numbers or dates. */
public final class Gaps {
    private static final int LONGEST = 10;
    private static final Set<String> MARKERS = Set.of(
            "na", "n/a", "n.a.", "<na>", "nan", "nat", "null", "(null)", "none", "nil", "\\n", "?", "-", "--", "---",
            ".", "..", "–", "—", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!");

    private Gaps() {}

    public static boolean isMarker(String cell) {
        return cell.length() <= LONGEST && MARKERS.contains(cell.toLowerCase(Locale.ROOT));
    }
}
