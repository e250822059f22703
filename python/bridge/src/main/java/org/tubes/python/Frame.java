package org.tubes.python;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.api.Tubes;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Notation;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/** Collects the columns of a data frame from its arrays, which are taken over. A gap is NaN, or the code -1. */
public final class Frame {
    /** What messages call the table. */
    static final String NAME = "X";

    private static final Notation ORDERED = new Notation(List.of(), Notation.Convention.UNKNOWN, "", true);

    private final int rows;
    private final List<Column> columns = new ArrayList<>();
    private final List<String> categorical = new ArrayList<>();

    public Frame(int rows) {
        this.rows = rows;
    }

    public void numbers(String name, double[] cells) {
        columns.add(NumberColumn.of(name, ColumnType.NUMBER, cells));
    }

    public void floats(String name, float[] cells) {
        double[] wide = new double[cells.length];
        Arrays.setAll(wide, row -> Floats.decimal(cells[row]));
        numbers(name, wide);
    }

    /** Seconds since 1970, as {@link org.tubes.model.Dates} counts them. */
    public void dates(String name, double[] seconds) {
        columns.add(NumberColumn.of(name, ColumnType.DATE, seconds));
    }

    /** Cells that are typed as a file's are. */
    public void cells(String name, String[] values, int[] codes) {
        columns.add(text(name, values, codes));
    }

    /** The same, except that bare digits are codes: pandas holds them as strings only when told to. */
    public void strings(String name, String[] values, int[] codes) {
        cells(name, values, codes);
        if (Arrays.stream(values).allMatch(value -> value.chars().allMatch(Character::isDigit))) {
            categorical.add(name);
        }
    }

    /** Cells that stay text, whatever they look like. */
    public void categories(String name, String[] values, int[] codes, boolean ordered) {
        columns.add(text(name, values, codes).with(ordered ? ORDERED : Notation.PLAIN));
        categorical.add(name);
    }

    private static TextColumn text(String name, String[] values, int[] codes) {
        return new TextColumn(name, List.of(values), Codes.of(codes.length, values.length + 1, row -> codes[row] + 1));
    }

    /** The columns as they came, for a model to read. */
    Table table() {
        return new Table(NAME, rows, columns);
    }

    /** The table to train on. A type among the options overrides the data frame's. */
    Table typed(Tubes tubes, Options options) {
        List<String> types = new ArrayList<>();
        categorical.forEach(name -> types.add(name + "=text"));
        types.addAll(options.given().getOrDefault(Reading.TYPE.name(), List.of()));
        return tubes.read(table(), options.overriddenBy(new Options(Map.of(Reading.TYPE.name(), types))));
    }
}
