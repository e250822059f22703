package org.tubes.model;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column of finite numbers or dates, in which NaN is a missing cell. It holds either a value for each row or, where
 * values repeat, a dictionary and a code for each row. Arrays are taken over, not copied.
 */
public final class NumberColumn implements Column {
    private static final long serialVersionUID = 1L;

    private final String name;
    private final ColumnType type;
    private final double[] values;
    private final @Nullable TextColumn spelled;
    private final int offset;
    private final int size;

    private NumberColumn(
            String name, ColumnType type, double[] values, @Nullable TextColumn spelled, int offset, int size) {
        if (type == ColumnType.TEXT) {
            throw new IllegalArgumentException("a NumberColumn holds numbers or dates");
        }
        this.name = name;
        this.type = type;
        this.values = values;
        this.spelled = spelled;
        this.offset = offset;
        this.size = size;
    }

    public static NumberColumn of(String name, ColumnType type, double[] cells) {
        return new NumberColumn(name, type, cells, null, 0, cells.length);
    }

    /** A text column read as numbers: {@code valueOfCode[c]} is the value of its cells with code {@code c}. */
    public static NumberColumn coded(TextColumn spelled, ColumnType type, double[] valueOfCode) {
        return new NumberColumn(spelled.name(), type, valueOfCode, spelled, 0, spelled.size());
    }

    public double get(int row) {
        return values[spelled == null ? offset + row : spelled.codes().get(row)];
    }

    /** The code of each row, if the column has a dictionary; work per value is then cheaper than work per row. */
    public Optional<Codes> codes() {
        return spelled == null ? Optional.empty() : Optional.of(spelled.codes());
    }

    /** A copy of the value of each code, in no order; empty if there is no dictionary. */
    public double[] dictionary() {
        return spelled == null ? new double[0] : values.clone();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public ColumnType type() {
        return type;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean missing(int row) {
        return Double.isNaN(get(row));
    }

    @Override
    public NumberColumn slice(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return spelled == null
                ? new NumberColumn(name, type, values, null, offset + from, to - from)
                : coded(spelled.slice(from, to), type, values);
    }

    @Override
    public NumberColumn select(int[] rows) {
        if (spelled != null) {
            return coded(spelled.select(rows), type, values);
        }
        double[] cells = new double[rows.length];
        Arrays.setAll(cells, i -> values[offset + rows[i]]);
        return of(name, type, cells);
    }

    @Override
    public TextColumn asText() {
        if (spelled != null) {
            return spelled;
        }
        List<String> cells = IntStream.range(0, size)
                .mapToDouble(this::get)
                .mapToObj(v -> Double.isNaN(v) ? "" : type == ColumnType.DATE ? Dates.text(v) : Numbers.text(v))
                .toList();
        return TextColumn.of(name, cells);
    }

    @Override
    public long[] meeting(Condition condition) {
        if (spelled != null && values.length <= size) {
            byte[] flags = new byte[values.length];
            for (int code = 0; code < flags.length; code++) {
                flags[code] = (byte) (condition.metBy(values[code]) ? 1 : 0);
            }
            return spelled.codes().flagged(flags);
        }
        long[] bits = new long[(size + 63) >>> 6];
        for (int row = 0; row < size; row++) {
            bits[row >>> 6] |= (condition.metBy(get(row)) ? 1L : 0L) << row;
        }
        return bits;
    }
}
