package org.tubes.recognizer;

import java.util.Objects;
import java.util.function.IntConsumer;

/** The points of a table's rows: for each feature, one bit a row. */
final class BitColumns {
    private final long[][] columns;
    private final int rows;

    BitColumns(long[][] columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    int rows() {
        return rows;
    }

    boolean get(int feature, int row) {
        return isSet(columns[feature], row);
    }

    boolean[] point(int row) {
        Objects.checkIndex(row, rows);
        boolean[] point = new boolean[columns.length];
        for (int feature = 0; feature < point.length; feature++) {
            point[feature] = get(feature, row);
        }
        return point;
    }

    /** The rows that have at least {@code needed} of these features. */
    long[] atLeast(int needed, int[] features) {
        // A bit-sliced counter for 64 rows at once, started so that it overflows on reaching the number needed.
        long[] planes = new long[Integer.SIZE - Integer.numberOfLeadingZeros(needed)];
        int start = (1 << planes.length) - needed;
        long[] reached = new long[(rows + 63) >>> 6];
        for (int word = 0; word < reached.length; word++) {
            for (int plane = 0; plane < planes.length; plane++) {
                planes[plane] = -(long) ((start >>> plane) & 1);
            }
            long overflow = needed == 0 ? -1L : 0;
            for (int feature : features) {
                long carry = columns[feature][word];
                for (int plane = 0; plane < planes.length; plane++) {
                    long next = planes[plane] & carry;
                    planes[plane] ^= carry;
                    carry = next;
                }
                overflow |= carry;
            }
            reached[word] = overflow;
        }
        if (rows > 0) {
            reached[reached.length - 1] &= -1L >>> (-rows & 63);
        }
        return reached;
    }

    static boolean isSet(long[] bits, int row) {
        return ((bits[row >>> 6] >>> row) & 1) != 0;
    }

    static void forEachSet(long[] bits, IntConsumer action) {
        for (int word = 0; word < bits.length; word++) {
            for (long left = bits[word]; left != 0; left &= left - 1) {
                action.accept((word << 6) + Long.numberOfTrailingZeros(left));
            }
        }
    }
}
