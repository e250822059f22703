package org.tubes.readers.types;

import static org.tubes.support.ColumnNames.quoted;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What stands for a missing value in a column of numbers or dates. */
public final class Gaps {
    private static final int LONGEST = 10;
    private static final Set<String> MARKERS = Set.of(
            "na", "n/a", "n.a.", "<na>", "nan", "nat", "null", "(null)", "none", "nil", "\\n", "?", "-", "--", "---",
            ".", "..", "–", "—", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!");

    private static final Set<String> UNLIKELY_CLASSES = Set.of("NA", "?", "NaN", "NULL", "null", "#N/A");

    private Gaps() {}

    /** Which of a label's different cells are no class. Among 0 and 1, NA is none; beside EU it may be one. */
    public static Predicate<String> ofLabel(String column, List<String> cells, Habits habits, Consumer<String> note) {
        if (cells.stream().anyMatch(Gaps::isMarker)
                && cells.stream().filter(cell -> !isMarker(cell)).count() > 1
                && cells.stream().allMatch(cell -> isMarker(cell) || Notation.anyReads(cell))) {
            return cell -> habits.missing(cell) || isMarker(cell);
        }
        cells.stream()
                .filter(cell -> UNLIKELY_CLASSES.contains(cell) && !habits.missing(cell))
                .findFirst()
                .ifPresent(cell -> note.accept(habits.file() + ": took " + quoted(cell) + " in column " + quoted(column)
                        + " as a class; give --missing " + quoted(cell) + " if it stands for no class"));
        return habits::missing;
    }

    public static boolean isMarker(String cell) {
        return cell.length() <= LONGEST && MARKERS.contains(cell.toLowerCase(Locale.ROOT));
    }
}
