package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Listener;
import org.tubes.api.Options;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Gaps;
import org.tubes.readers.types.Guess;
import org.tubes.readers.types.Habits;
import org.tubes.spark.input.Input;
import org.tubes.support.ColumnNames;

/** How to read each column, decided on the driver so that all executors read it alike. */
final class Typing implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String table;
    private final ArrayList<Field> columns = new ArrayList<>();
    private final HashMap<String, Converter> converters = new HashMap<>();
    private final HashSet<Map.Entry<String, String>> gaps = new HashSet<>();

    Typing(Input input, Survey survey, Options options, Listener listener) {
        table = input.name();
        Habits habits = new Habits(table, "row", options, input.separator());
        Map<String, List<String>> cellsOf = new HashMap<>();
        for (Field column : input.columns()) {
            String name = column.name();
            if (column.type() == ColumnType.TEXT) {
                cellsOf.put(name, survey.cells(name).values());
                guess(name, input.roles().types().get(name), survey.cells(name), habits, listener)
                        .ifPresent(converter -> converters.put(name, converter));
            }
        }
        habits.learnFrom(List.copyOf(converters.values()));
        for (Field column : input.columns()) {
            String name = column.name();
            List<String> cells = cellsOf.get(name);
            Converter converter = converters.get(name);
            if (cells == null) {
                columns.add(column);
            } else if (converter != null) {
                // This reports any mistake, and settles the convention that the executors will follow.
                cells.forEach(cell -> converter.value(cell, survey.cells(name).firstRow(cell) + 1));
                columns.add(Field.of(name, converter.type()));
            } else {
                Predicate<String> gap = name.equals(input.roles().label())
                        ? Gaps.ofLabel(name, cells, habits, listener::note)
                        : habits::missing;
                cells.stream().filter(gap).forEach(cell -> gaps.add(new SimpleImmutableEntry<>(name, cell)));
                columns.add(new Field(
                        name,
                        ColumnType.TEXT,
                        cells.stream().filter(gap.negate()).sorted().toList(),
                        true));
            }
        }
    }

    /** Empty for text. */
    private static Optional<Converter> guess(
            String name, @Nullable ColumnType given, Tally<String> tally, Habits habits, Listener listener) {
        if (given == ColumnType.TEXT) {
            return Optional.empty();
        }
        List<String> cells = tally.values();
        if (given != null) {
            Converter converter = new Converter(name, given, habits, false);
            cells.forEach(cell -> converter.observe(cell, tally.firstRow(cell) + 1));
            return Optional.of(converter);
        }
        int[] counts = new int[cells.size() + 1];
        Arrays.setAll(
                counts, code -> code == 0 ? 0 : (int) Math.min(Integer.MAX_VALUE, tally.rows(cells.get(code - 1))));
        Guess guess = Guess.of(name, cells, i -> tally.firstRow(cells.get(i)) + 1, () -> counts, habits);
        guess.note().ifPresent(listener::note);
        return guess.converter();
    }

    /** The columns that are read. The categories of a text column are all its spellings. */
    List<Field> columns() {
        return List.copyOf(columns);
    }

    void leaveOut(Field column) {
        columns.remove(column);
    }

    /** A piece whose first row has this number, with its cells typed and its texts coded alike in all pieces. */
    Table apply(Table piece, long firstRow) {
        List<Column> typed = new ArrayList<>();
        for (Field field : columns) {
            Column column = piece.column(field.name());
            Converter converter = converters.get(field.name());
            if (column instanceof NumberColumn numbers) {
                typed.add(finite(numbers, firstRow));
            } else if (converter != null) {
                typed.add(converted(column.asText(), converter, firstRow));
            } else {
                typed.add(recoded(column.asText(), field.categories()));
            }
        }
        return new Table(table, piece.rows(), typed);
    }

    private NumberColumn finite(NumberColumn column, long firstRow) {
        for (int row = 0; row < column.size(); row++) {
            if (Double.isInfinite(column.get(row))) {
                throw new InputException(table + ", row " + (firstRow + row + 1) + ", column "
                        + ColumnNames.quoted(column.name())
                        + ": infinity is not a number; correct it, or give --missing "
                        + column.get(row) + " if it stands for no value");
            }
        }
        return Packing.of(column);
    }

    private static NumberColumn converted(TextColumn column, Converter converter, long firstRow) {
        Codes codes = column.codes();
        double[] values = new double[column.values().size() + 1];
        boolean[] known = new boolean[values.length];
        values[0] = Double.NaN;
        known[0] = true;
        for (int row = 0; row < codes.size(); row++) {
            int code = codes.get(row);
            if (!known[code]) {
                char[] cell = column.values().get(code - 1).toCharArray();
                values[code] = converter.of(cell, 0, cell.length, firstRow + row + 1);
                known[code] = true;
            }
        }
        return Packing.of(column.name(), converter.type(), codes, values);
    }

    private TextColumn recoded(TextColumn column, List<String> spellings) {
        int[] recoded = new int[column.values().size() + 1];
        for (int code = 1; code < recoded.length; code++) {
            String cell = column.values().get(code - 1);
            recoded[code] = Math.max(0, Collections.binarySearch(spellings, cell) + 1);
            if (recoded[code] == 0 && !gaps.contains(Map.entry(column.name(), cell))) {
                throw changed(table);
            }
        }
        Codes codes = column.codes();
        return new TextColumn(
                column.name(), spellings, Codes.of(codes.size(), spellings.size() + 1, row -> recoded[codes.get(row)]));
    }

    static InputException changed(String table) {
        return new InputException(
                table + " gave other rows when it was read again; write it to Parquet, and train on that");
    }
}
