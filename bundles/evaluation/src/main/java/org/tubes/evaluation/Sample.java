package org.tubes.evaluation;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;

/** Some rows of a table, in order, and how many cases of each. */
@SuppressWarnings("ArrayRecordComponent") // never compared, and too long to box
record Sample(int[] rows, long[] counts) {
    /** The rows that have a case. */
    static Sample of(int size, IntToLongFunction countOfRow) {
        int[] rows = IntStream.range(0, size)
                .filter(row -> countOfRow.applyAsLong(row) > 0)
                .toArray();
        return new Sample(rows, Arrays.stream(rows).mapToLong(countOfRow).toArray());
    }

    /** A table of these cases: their numbers go into the column of {@link Option#COUNT}, or else rows are repeated. */
    Table of(Table table, Options options) {
        Optional<Column> counted = options.get(Option.COUNT).map(name -> Cases.column(table, name, Option.COUNT));
        if (counted.isEmpty()) {
            int[] repeated = new int[(int) Arrays.stream(counts).sum()];
            for (int i = 0, at = 0; i < rows.length; at += (int) counts[i++]) {
                Arrays.fill(repeated, at, at + (int) counts[i], rows[i]);
            }
            return table.select(repeated);
        }
        String name = counted.get().name();
        Column own = NumberColumn.of(
                name, ColumnType.NUMBER, Arrays.stream(counts).asDoubleStream().toArray());
        return new Table(
                table.name(),
                rows.length,
                table.columns().stream()
                        .map(column -> column.name().equals(name) ? own : column.select(rows))
                        .toList());
    }
}
