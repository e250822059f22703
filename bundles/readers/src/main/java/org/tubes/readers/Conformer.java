package org.tubes.readers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.api.Listener;
import org.tubes.api.Options;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.model.cells.Words;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Habits;
import org.tubes.support.ColumnNames;

/** Gives a table in memory the names and types of a model's fields. */
final class Conformer {
    private Conformer() {}

    static Table conform(Table table, List<Field> fields, Listener listener) {
        ColumnNames names = ColumnNames.of(table);
        List<Column> columns = new ArrayList<>();
        for (Field field : fields) {
            Column column = table.column(names.require(field.name(), "the model"));
            if (field.type() == ColumnType.TEXT) {
                TextColumn text = renamed(column.asText(), field.name());
                Unseen unseen = new Unseen(field);
                unseen.count(text);
                unseen.report(table.name(), listener);
                columns.add(text);
            } else if (column instanceof NumberColumn numbers && column.type() == field.type()) {
                columns.add(
                        column.name().equals(field.name())
                                ? column
                                : NumberColumn.of(
                                        field.name(),
                                        field.type(),
                                        IntStream.range(0, table.rows())
                                                .mapToDouble(numbers::get)
                                                .toArray()));
            } else {
                columns.add(converted(table.name(), renamed(column.asText(), field.name()), field.type()));
            }
        }
        return new Table(table.name(), table.rows(), columns);
    }

    private static TextColumn renamed(TextColumn column, String name) {
        return new TextColumn(name, column.values(), column.codes());
    }

    private static NumberColumn converted(String table, TextColumn text, ColumnType type) {
        Converter converter = new Converter(text.name(), type, new Habits(table, "row", Options.NONE, '\0'), false);
        // 0 for a value that no row has, which must not be read.
        int[] firstRow = new int[text.values().size() + 1];
        for (int row = text.size() - 1; row >= 0; row--) {
            firstRow[text.codes().get(row)] = row + 1;
        }
        int[] used = IntStream.range(1, firstRow.length)
                .filter(code -> firstRow[code] > 0)
                .toArray();
        for (int code : used) {
            converter.observe(Words.clean(text.values().get(code - 1)), firstRow[code]);
        }
        double[] values = new double[firstRow.length];
        Arrays.fill(values, Double.NaN);
        for (int code : used) {
            values[code] = converter.value(Words.clean(text.values().get(code - 1)), firstRow[code]);
        }
        return NumberColumn.coded(text, type, values);
    }
}
