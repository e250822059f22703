package org.tubes.readers;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.Notation.Convention;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Habits;

/** Reads one column of a stream by a given type, round by round. What it remembers between rounds is bounded. */
final class ColumnScan {
    private static final int KEPT_TEXTS = 1 << 10;
    private static final int KEPT_CHARS = 1 << 14;

    private final Field field;
    private final int slot;
    private final Habits habits;
    private final boolean verbatim;
    private final @Nullable Converter converter;
    private Texts texts;

    /** If {@code verbatim}, the column is text in which only empty cells are missing. */
    ColumnScan(Field field, int slot, Habits habits, boolean verbatim) {
        this.field = field;
        this.slot = slot;
        this.habits = habits;
        this.verbatim = verbatim;
        converter = field.type() == ColumnType.TEXT ? null : new Converter(field.name(), field.type(), habits, false);
        texts = new Texts(slot);
    }

    Optional<Converter> converter() {
        return Optional.ofNullable(converter);
    }

    /** Looks through a round for the column's convention. Dates are slow to read, so each different one is read once. */
    void observe(List<Batch> round) {
        if (converter != null && field.type() == ColumnType.DATE) {
            texts = new Texts(slot);
            texts.add(round);
            observe(texts);
        } else if (converter != null) {
            round.forEach(batch -> converter.observe(batch, slot));
        }
    }

    /** Looks through dates from later in the file. */
    void observe(Texts dates) {
        List<String> cells = dates.cells();
        for (int i = 0; converter != null && converter.shown() == Convention.UNKNOWN && i < cells.size(); i++) {
            converter.observe(cells.get(i), dates.line(i));
        }
    }

    /** Whether this round has a date whose day and month could be swapped, for all that is known so far. */
    boolean ambiguous() {
        return converter != null && texts.cells().stream().anyMatch(converter::ambiguous);
    }

    int slot() {
        return slot;
    }

    Column read(List<Batch> round, int rows) {
        if (converter != null && field.type() == ColumnType.DATE) {
            return NumberColumn.coded(texts.spelled(field.name()), field.type(), texts.values(converter));
        }
        if (converter != null) {
            double[] values = new double[rows];
            ColumnBuilder.convert(round, slot, converter, values, 0);
            return NumberColumn.of(field.name(), field.type(), values);
        }
        texts.add(round);
        TextColumn column = !verbatim && texts.cells().stream().anyMatch(habits::missing)
                ? texts.sorted(field.name(), habits::missing)
                : texts.spelled(field.name());
        if (texts.different() > KEPT_TEXTS || texts.chars() > KEPT_CHARS) {
            texts = new Texts(slot);
        } else {
            texts.clearRows();
        }
        return column;
    }
}
