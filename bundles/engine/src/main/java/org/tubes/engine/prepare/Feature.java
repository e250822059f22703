package org.tubes.engine.prepare;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;

/** A column as builders get it, with its field. */
record Feature(Field field, Column column) {
    private static final int GLANCE = 64;

    /** Empty for an identifier, unless it must be {@code kept}. The column is copied only if its codes change. */
    static Optional<Feature> of(Column column, Codes labels, int classes, boolean kept) {
        if (column instanceof NumberColumn numbers) {
            return !kept && identifies(numbers)
                    ? Optional.empty()
                    : Optional.of(new Feature(Field.of(column.name(), column.type()).trainedOn(column), column));
        }
        TextColumn text = column.asText();
        long[] rows = counts(text);
        long present = 0;
        long different = 0;
        long commonest = 0;
        for (long count : rows) {
            present += count;
            different += count > 0 ? 1 : 0;
            commonest = Math.max(commonest, count);
        }
        if (!kept && Identifiers.text(present, different, commonest)) {
            return Optional.empty();
        }
        Categories categories = Categories.of(text.name(), text.values(), rows, () -> counts(text, labels, classes));
        List<String> names = categories.field().categories();
        Codes codes = text.codes();
        return Optional.of(new Feature(
                categories.field().trainedOn(text),
                names.equals(text.values())
                        ? text
                        : new TextColumn(
                                text.name(),
                                names,
                                Codes.of(codes.size(), names.size() + 1, row -> categories.code(codes.get(row))))));
    }

    /** The rows of each value. */
    static long[] counts(TextColumn text) {
        long[] counts = new long[text.values().size() + 1];
        Codes codes = text.codes();
        for (int row = 0; row < codes.size(); row++) {
            counts[codes.get(row)]++;
        }
        return Arrays.copyOfRange(counts, 1, counts.length);
    }

    private static long[][] counts(TextColumn text, Codes labels, int classes) {
        long[][] counts = new long[text.values().size() + 1][classes];
        for (int row = 0; row < labels.size(); row++) {
            counts[text.codes().get(row)][labels.get(row)]++;
        }
        return Arrays.copyOfRange(counts, 1, counts.length);
    }

    private static boolean identifies(NumberColumn column) {
        // Nearly every column shows a fraction or a repeat in its first rows, which saves sorting it.
        for (long rows = GLANCE; column.type() == ColumnType.NUMBER; rows *= GLANCE) {
            double[] values = new double[(int) Math.min(rows, column.size())];
            for (int row = 0; row < values.length; row++) {
                values[row] = column.get(row);
                if (values[row] != Math.rint(values[row])) {
                    return false;
                }
            }
            Arrays.sort(values);
            for (int i = 1; i < values.length; i++) {
                if (values[i] == values[i - 1]) {
                    return false;
                }
            }
            int all = values.length;
            if (all == column.size()) {
                return Identifiers.wholeNumbers(column.name(), all, all, values[0], values[all - 1]);
            }
        }
        return false;
    }
}
