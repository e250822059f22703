package org.tubes.python;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;

/** Columns from the arrays of a data frame, which are taken over. */
public final class Columns {
    /** The powers of ten that a double holds exactly. */
    private static final double[] TENS =
            DoubleStream.iterate(1, ten -> 10 * ten).limit(23).toArray();

    private Columns() {}

    public static Column numbers(String name, double[] cells) {
        return NumberColumn.of(name, ColumnType.NUMBER, cells);
    }

    /** Each float becomes the decimal that it prints as, so that 0.1 does not pass a cut at 0.1 as 0.10000000149. */
    public static Column floats(String name, float[] cells) {
        double[] wide = new double[cells.length];
        Arrays.setAll(wide, row -> decimal(cells[row]));
        return numbers(name, wide);
    }

    static double decimal(float value) {
        if (value == Math.rint(value) || Float.isNaN(value)) {
            return value;
        }
        // Two decimals of up to six digits never share a float, and nine digits always suffice.
        int sixDigits = 5 - (int) Math.floor(Math.log10(Math.abs(value)));
        for (int places = Math.max(0, sixDigits); places < TENS.length; places++) {
            double rounded = Math.rint(value * TENS[places]) / TENS[places];
            if ((float) rounded == value) {
                return rounded;
            }
        }
        return Double.parseDouble(Float.toString(value));
    }

    /** Seconds since 1970, as {@link org.tubes.model.Dates} counts them. */
    public static Column dates(String name, double[] seconds) {
        return NumberColumn.of(name, ColumnType.DATE, seconds);
    }

    /** A code is an index among the values, or -1 for a gap. */
    public static Column text(String name, String[] values, int[] codes) {
        return new TextColumn(name, List.of(values), Codes.of(codes.length, values.length + 1, row -> codes[row] + 1));
    }
}
