package org.tubes.readers;

import java.util.ArrayList;
import java.util.List;
import org.tubes.api.Listener;
import org.tubes.api.Options;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.FieldReader;
import org.tubes.model.InputException;
import org.tubes.model.Notation;
import org.tubes.model.Notation.Convention;
import org.tubes.model.NumberColumn;
import org.tubes.model.OutOfRange;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Distinct;
import org.tubes.readers.types.Habits;
import org.tubes.support.ColumnNames;

/** Reads a table in memory as a model's fields. */
final class Conformer {
    private Conformer() {}

    static Table conform(Table table, List<Field> fields, Listener listener) {
        ColumnNames names = ColumnNames.of(table);
        List<Column> columns = new ArrayList<>();
        for (Field field : fields) {
            Column column =
                    table.column(names.require(field.name(), "the model")).named(field.name());
            if (field.type() == ColumnType.TEXT) {
                Respelling respelling = new Respelling(table.name(), field);
                columns.add(respelling.of(column.asText()));
                respelling.report(listener);
            } else if (column instanceof NumberColumn numbers && stands(numbers, field)) {
                try {
                    columns.add(new FieldReader(field).read(column));
                } catch (InputException e) {
                    throw new InputException(table.name() + ", " + e.getMessage(), e);
                }
            } else {
                columns.add(converted(table.name(), column, field));
            }
            OutOfRange outOfRange = new OutOfRange(field);
            outOfRange.add(columns.get(columns.size() - 1));
            outOfRange.note().ifPresent(note -> listener.note(table.name() + ": " + note));
        }
        return new Table(table.name(), table.rows(), columns);
    }

    /** Whether its values stand. A column read without the model may have taken 8.250 for something else. */
    private static boolean stands(NumberColumn column, Field field) {
        Convention own = column.notation().convention();
        Convention trained = field.notation().convention();
        return column.type() == field.type()
                && (!column.spelled() || own == trained || own == Convention.UNKNOWN || trained == Convention.UNKNOWN);
    }

    private static NumberColumn converted(String table, Column column, Field field) {
        Field coded = field.withCodes(column.notation().missing());
        Converter converter = new Converter(coded, new Habits(table, "row", Options.NONE, '\0'), false);
        TextColumn text = column.asText();
        Distinct cells = Distinct.of(text);
        converter.observe(cells);
        double[] values = converter.values(cells);
        // The values now follow the field, so reading them again must leave them alone.
        Notation read = converter.notation();
        return NumberColumn.coded(text, field.type(), values)
                .with(new Notation(read.missing(), Convention.UNKNOWN, read.unit()));
    }
}
