package org.tubes.readers.types;

import static org.tubes.support.ColumnNames.quoted;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tubes.model.cells.Syntax;
import org.tubes.model.cells.Words;

/** What stands for a missing value in a column of numbers or dates. */
public final class Gaps {
    private static final Set<String> UNLIKELY_CLASSES = Set.of("NA", "?", "NaN", "NULL", "null", "#N/A");

    private Gaps() {}

    /** Which of a label's different cells are no class. Among 0 and 1, NA is none; beside EU it may be one. */
    public static Predicate<String> ofLabel(String column, List<String> cells, Habits habits, Consumer<String> note) {
        if (cells.stream().anyMatch(Words::gapAmongValues)
                && cells.stream().filter(cell -> !Words.gapAmongValues(cell)).count() > 1
                && cells.stream().allMatch(cell -> Words.gapAmongValues(cell) || Syntax.anyReads(cell))) {
            return cell -> habits.missing(cell) || Words.gapAmongValues(cell);
        }
        cells.stream()
                .filter(cell -> UNLIKELY_CLASSES.contains(cell) && !habits.missing(cell))
                .findFirst()
                .ifPresent(cell -> note.accept(habits.file() + ": took " + quoted(cell) + " in column " + quoted(column)
                        + " as a class; give --missing " + quoted(cell) + " if it stands for no class"));
        return habits::missing;
    }
}
