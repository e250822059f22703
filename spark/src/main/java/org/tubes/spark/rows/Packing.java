package org.tubes.spark.rows;

import java.util.Arrays;
import org.tubes.model.Codes;
import org.tubes.model.NumberColumn;

/** Holds a column of numbers in one or two bytes a row, where its values repeat enough to pay for a dictionary. */
final class Packing {
    private Packing() {}

    static NumberColumn of(NumberColumn column) {
        int rows = column.size();
        int[] codes = new int[rows];
        double[] values = new double[rows / 2 + 1];
        values[0] = Double.NaN;
        int used = 1;
        // Open addressing, at most half full; a slot holds a code, and 0 if it is free.
        int[] slots = new int[Integer.highestOneBit(values.length) * 4];
        int shift = Long.numberOfLeadingZeros(slots.length - 1L);
        for (int row = 0; row < rows; row++) {
            double value = column.get(row);
            if (Double.isNaN(value)) {
                continue;
            }
            long bits = Double.doubleToRawLongBits(value);
            int slot = (int) (((bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L) >>> shift);
            while (slots[slot] != 0 && values[slots[slot]] != value) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] == 0) {
                if (used == values.length) {
                    return column.codes().isPresent() ? plain(column) : column;
                }
                values[used] = value;
                slots[slot] = used++;
            }
            codes[row] = slots[slot];
        }
        Codes narrow = Codes.of(rows, used, row -> codes[row]);
        return NumberColumn.coded(column.name(), column.type(), narrow, Arrays.copyOf(values, used))
                .with(column.notation());
    }

    private static NumberColumn plain(NumberColumn column) {
        double[] cells = new double[column.size()];
        Arrays.setAll(cells, column::get);
        return NumberColumn.of(column.name(), column.type(), cells).with(column.notation());
    }
}
