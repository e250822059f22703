package org.tubes.readers.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.FieldReader;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.readers.types.Draft.Role;
import org.tubes.support.ColumnNames;

/** What the options say of the columns of a table to train on. */
public final class Typing {
    private final Habits habits;
    private final Map<String, Role> roles = new HashMap<>();
    private final Map<String, ColumnType> types;

    /** An option that names no column of the table is an error. */
    public Typing(ColumnNames names, Options options, Habits habits) {
        this.habits = habits;
        names.listed(options, Option.IGNORE).forEach(name -> roles.put(name, Role.IGNORED));
        options.get(Option.WEIGHT).ifPresent(name -> roles.remove(names.require(name, "--weight")));
        options.get(Option.LABEL).ifPresent(name -> roles.put(names.require(name, "--label"), Role.LABEL));
        options.all(Reading.TYPE).forEach(given -> names.require(given.getKey(), "--type"));
        options.all(Reading.MISSING).stream()
                .map(given -> Reading.Missing.of(given).column())
                .filter(column -> !column.isEmpty())
                .forEach(column -> names.require(column, "--missing"));
        types = names.types(options);
    }

    /** {@code declared} is the type that the file gives the column, if it gives one. */
    public Draft draft(String column, @Nullable ColumnType declared) {
        return new Draft(column, roles.getOrDefault(column, Role.FEATURE), types.get(column), declared, habits);
    }

    /**
     * Types the text columns of a table in memory as a file's are typed. Numbers, dates and ordered categories keep
     * their type unless an option changes it, and lose their missing codes.
     *
     * @param separator that of the file which the text came from, or 0
     * @param cellsOf {@link Distinct#of}, unless the table only stands for a larger one, with a row for each different cell
     */
    public static Table table(
            Table table, Options options, char separator, Function<TextColumn, Distinct> cellsOf, Listener listener) {
        Habits habits = new Habits(table.name(), "row", options, separator);
        Typing typing = new Typing(ColumnNames.of(table), options, habits);
        List<Column> columns = new ArrayList<>(table.columns());
        List<Converter> converters = new ArrayList<>();
        List<Runnable> conversions = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            int place = i;
            Column column = columns.get(place);
            Draft draft = typing.draft(column.name(), column instanceof NumberColumn ? column.type() : null);
            if (column instanceof NumberColumn
                    && draft.role() != Role.LABEL
                    && typing.types.getOrDefault(column.name(), column.type()) == column.type()) {
                Field field = Field.of(column.name(), column.type())
                        .with(column.notation(), null)
                        .withCodes(habits.codes(column.name()));
                columns.set(place, new FieldReader(field).read(column).with(field.notation()));
                continue;
            }
            TextColumn text = column.asText();
            if (text.notation().ordered()
                    && typing.types.getOrDefault(text.name(), ColumnType.TEXT) == ColumnType.TEXT) {
                columns.set(place, draft.ordered(text));
                continue;
            }
            Distinct cells = cellsOf.apply(text);
            draft.guess(cells).ifPresent(converters::add);
            conversions.add(() -> {
                try {
                    columns.set(place, draft.typed(cells, text.codes()));
                } catch (InputException e) {
                    columns.set(place, empty(draft, text.size(), e));
                }
                draft.note().ifPresent(listener::note);
            });
        }
        habits.learnFrom(converters);
        conversions.forEach(Runnable::run);
        return new Table(table.name(), table.rows(), columns);
    }

    /** What stands for an ignored column with a mistake in it. The mistake in any other is thrown. */
    public static Column empty(Draft draft, int rows, InputException mistake) {
        if (draft.role() != Role.IGNORED) {
            throw mistake;
        }
        return new TextColumn(draft.name(), List.of(), Codes.wrap(new byte[rows]));
    }
}
