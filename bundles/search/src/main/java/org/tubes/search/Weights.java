package org.tubes.search;

import org.tubes.api.Block;

/** Row weights as whole multiples of a unit, so that their sums are exact in any order. */
public final class Weights {
    /** Every row weighs 1, and sums are popcounts. */
    public static final Weights ONE = new Weights(new long[0], 1);

    private static final double UNITS_IN_MEAN_WEIGHT = 1 << 20;

    private final long[] units;
    private final double unit;

    /** Row i weighs {@code units[i] * unit}. The array is taken over. */
    public Weights(long[] units, double unit) {
        this.units = units;
        this.unit = unit;
    }

    /** A block's weights, scaled to a mean of 1. */
    public static Weights of(Block block) {
        if (!block.weighted()) {
            return ONE;
        }
        double mean = 0;
        for (int row = 0; row < block.size(); row++) {
            mean += block.weight(row) / block.size();
        }
        long[] units = new long[block.size()];
        for (int row = 0; row < units.length; row++) {
            units[row] = Math.round(block.weight(row) / mean * UNITS_IN_MEAN_WEIGHT);
        }
        return new Weights(units, 1 / UNITS_IN_MEAN_WEIGHT);
    }

    public boolean uniform() {
        return units.length == 0;
    }

    public double unit() {
        return unit;
    }

    /** In units. */
    public long get(int row) {
        return units.length == 0 ? 1 : units[row];
    }

    /** In units. */
    public long sum(long[] rows) {
        if (uniform()) {
            return Bits.count(rows);
        }
        long sum = 0;
        for (int word = 0; word < rows.length; word++) {
            for (long left = rows[word]; left != 0; left &= left - 1) {
                sum += units[word << 6 | Long.numberOfTrailingZeros(left)];
            }
        }
        return sum;
    }
}
