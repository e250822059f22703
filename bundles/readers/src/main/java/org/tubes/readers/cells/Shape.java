package org.tubes.readers.cells;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * What every row of a table must look like, and which of its cells are kept.
 *
 * @param least the fewest cells that a row may have
 * @param framed whether blank rows, totals and remarks may lie around the data
 * @param remarksIn whether a row of full width that no blank row sets apart may be a remark, by the slot of its first filled cell, which may be -1
 */
public record Shape(String file, Slots slots, int least, boolean framed, IntPredicate remarksIn) {
    /** The columns that are kept, numbered from 0. */
    public static final class Slots {
        final int[] ofColumn;
        final int count;

        /** Keeps these different columns out of {@code width}, in this order. */
        public Slots(int width, int[] columns) {
            ofColumn = new int[width];
            Arrays.fill(ofColumn, -1);
            for (int slot = 0; slot < columns.length; slot++) {
                ofColumn[columns[slot]] = slot;
            }
            count = columns.length;
        }
    }
}
