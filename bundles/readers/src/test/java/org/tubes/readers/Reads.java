package org.tubes.readers;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;
import org.tubes.api.Catalogue;
import org.tubes.api.Options;
import org.tubes.api.Parameter;
import org.tubes.api.Plugin;
import org.tubes.api.Source;
import org.tubes.api.Tables.Part;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Dates;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.Numbers;
import org.tubes.model.Table;
import org.tubes.readers.arff.ArffReader;
import org.tubes.readers.csv.CsvTableReader;

/** Reads text with this bundle's readers, and keeps the notes. Options are given as name, value, name, value. */
final class Reads implements Catalogue {
    final List<String> notes = new ArrayList<>();

    private record Installed<T extends Plugin>(T plugin, String origin, List<Parameter> parameters, boolean installed)
            implements Entry<T> {}

    @Override
    public <T extends Plugin> List<Entry<T>> all(Class<T> kind) {
        return List.of(
                new Installed<>(kind.cast(new ArffReader()), "", List.of(), true),
                new Installed<>(kind.cast(new CsvTableReader()), "", List.of(), true));
    }

    @Override
    public <T extends Plugin> Entry<T> find(Class<T> kind, String name) {
        return all(kind).get(name.equals("arff") ? 0 : 1);
    }

    static Options options(String... words) {
        Options options = Options.NONE;
        for (int i = 0; i < words.length; i += 2) {
            options = options.with(words[i], words[i + 1]);
        }
        return options;
    }

    static Source source(String text) {
        return new Source.OfStream("t.csv", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    Table table(Source source, String... options) {
        return new FileTables().read(source, options(options), this, notes::add);
    }

    Table table(String text, String... options) {
        return table(source(text), options);
    }

    List<Part> scan(String text, List<Field> fields, List<String> verbatim, String... options) {
        List<Part> parts = new ArrayList<>();
        new FileTables().scan(source(text), fields, verbatim, options(options), this, notes::add, parts::add);
        return parts;
    }

    /** Such as {@code a NUMBER [1, _] b TEXT [x, y]}, where {@code _} is missing. */
    static String shown(Table table) {
        return table.columns().stream()
                .map(column -> column.name() + " " + column.type() + " " + cells(column))
                .collect(Collectors.joining(" "));
    }

    static List<String> cells(Column column) {
        return IntStream.range(0, column.size())
                .mapToObj(row -> cell(column, row))
                .toList();
    }

    private static String cell(Column column, int row) {
        if (column.missing(row)) {
            return "_";
        }
        if (column instanceof NumberColumn numbers) {
            return column.type() == ColumnType.DATE ? Dates.text(numbers.get(row)) : Numbers.text(numbers.get(row));
        }
        return column.asText().get(row);
    }

    static void assertRefused(Executable reading, String... mentions) {
        String message = assertThrows(InputException.class, reading).getMessage();
        for (String mention : mentions) {
            assertTrue(message.contains(mention), message);
        }
    }
}
