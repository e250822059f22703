package org.tubes.checklist;

import org.jspecify.annotations.Nullable;

/**
 * The rows of one class, which are consecutive. An item is a strike against a positive row that fails it, and against
 * a negative row that meets it.
 */
final class Side {
    /** What a word costs, against one popcount, when its rows must be weighed one by one. */
    static final int WEIGHING = 6;

    private final int firstWord;
    private final long[] members;
    private final long flip;
    private final double @Nullable [] weights;

    /** Rows {@code from} up to {@code to}; {@code weights} has all rows, and is null if each weighs 1. */
    Side(int from, int to, boolean positive, double @Nullable [] weights) {
        firstWord = from >>> 6;
        members = new long[((to + 63) >>> 6) - firstWord];
        for (int row = from; row < to; row++) {
            members[(row >>> 6) - firstWord] |= 1L << row;
        }
        flip = positive ? -1L : 0;
        this.weights = weights;
    }

    int words() {
        return members.length;
    }

    /** The work of one {@link #struck}. */
    int work() {
        return members.length * (weights == null ? 1 : WEIGHING);
    }

    /** The weight of all its rows. */
    double total() {
        return weigh(members);
    }

    /** The weight of its rows that an item strikes. */
    double struck(long[] item) {
        return struck(members, item);
    }

    /** The weight of those of {@code rows}, in this side's words, that an item strikes. */
    double struck(long[] rows, long[] item) {
        double[] each = weights;
        if (each == null) {
            int count = 0;
            for (int word = 0; word < rows.length; word++) {
                count += Long.bitCount(rows[word] & (item[firstWord + word] ^ flip));
            }
            return count;
        }
        double sum = 0;
        for (int word = 0; word < rows.length; word++) {
            sum += weigh(each, word, rows[word] & (item[firstWord + word] ^ flip));
        }
        return sum;
    }

    /**
     * Adds an item to a list. Entry j of {@code slack} holds the rows that can take exactly j more strikes and still be
     * right; {@code after} gets its first {@code planes} entries, and may be {@code slack} itself.
     */
    void add(long[][] slack, long[] item, long[][] after, int planes) {
        for (int j = 0; j < planes; j++) {
            long[] same = slack[j];
            long[] looser = slack[j + 1];
            long[] into = after[j];
            for (int word = 0; word < into.length; word++) {
                long strikes = item[firstWord + word] ^ flip;
                into[word] = (same[word] & ~strikes) | (looser[word] & strikes);
            }
        }
    }

    /** Entry j holds the rows with exactly j strikes from these items. */
    long[][] strikes(long[][] bits, int[] items) {
        // Counts down from as many strikes as there are items, then reads the planes backwards.
        long[][] left = new long[items.length + 2][members.length];
        left[items.length] = members.clone();
        for (int item : items) {
            add(left, bits[item], left, items.length + 1);
        }
        long[][] exactly = new long[items.length + 1][];
        for (int j = 0; j <= items.length; j++) {
            exactly[j] = left[items.length - j];
        }
        return exactly;
    }

    double weigh(long[] rows) {
        double[] each = weights;
        double sum = 0;
        for (int word = 0; word < rows.length; word++) {
            sum += each == null ? Long.bitCount(rows[word]) : weigh(each, word, rows[word]);
        }
        return sum;
    }

    private double weigh(double[] each, int word, long rows) {
        int first = (firstWord + word) << 6;
        double sum = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            sum += each[first + Long.numberOfTrailingZeros(left)];
        }
        return sum;
    }
}
