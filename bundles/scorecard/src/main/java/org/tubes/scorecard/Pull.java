package org.tubes.scorecard;

import org.tubes.search.Bits;
import org.tubes.search.Weights;

/**
 * What each row still asks of the model, packed so that one addition sums its slope, its curvature, and its curvature
 * times its level. Rows that ask little are thinned out at random, and those kept count for the others.
 */
final class Pull {
    /** A row that asks less than this is kept with a chance in proportion. */
    private static final double THIN = 0.1;

    private static final double CAUTION = 0.1;
    private static final int CURVE_BITS = 19;
    private static final int SLOPE_SHIFT = 42;
    private static final long CURVE_MASK = (1L << CURVE_BITS) - 1;
    private static final long LEVEL_MASK = (1L << (SLOPE_SHIFT - CURVE_BITS)) - 1;
    private static final long SLOPE_LIMIT = 1L << (Long.SIZE - SLOPE_SHIFT - 1);

    /** The most rows for which rounding each one up cannot overflow a field. */
    static final int MAX_ROWS = 1 << (CURVE_BITS - 1);

    final long[] active;
    final long[] amounts;
    final double unit;
    final long total;

    /** Takes over the slopes. Each {@code turn}, below the number of rows, thins out other rows. */
    Pull(Slopes slopes, int turn) {
        Sample sample = slopes.sample;
        active = Bits.none(sample.rows);
        amounts = new long[sample.rows];
        double[] sums = sample.sum((from, to) -> thin(slopes, turn, from, to));
        double fullest = Math.max(sums[0] / (SLOPE_LIMIT - 1 - sums[2]), sums[1] / (CURVE_MASK - sums[2]));
        unit = Math.max(1e-12, fullest);
        sample.each((from, to) -> pack(slopes, from, to));
        total = weights().sum(active);
    }

    /** Returns the sums of the slopes' sizes and of the curvatures, and the number of rows kept. */
    private double[] thin(Slopes slopes, int turn, int from, int to) {
        double[] slope = slopes.slope;
        double[] curve = slopes.curve;
        float[] dither = slopes.sample.dither;
        double thin = THIN;
        double[] sums = new double[3];
        for (int first = from; first < to; first += 64) {
            long kept = 0;
            for (int row = first; row < Math.min(to, first + 64); row++) {
                int other = row + turn - (row + turn >= dither.length ? dither.length : 0);
                kept |= (Double.doubleToRawLongBits(thin * dither[other] - asked(slope[row], curve[row])) >>> 63)
                        << row;
            }
            active[first >>> 6] = kept;
            sums[2] += Long.bitCount(kept);
            for (; kept != 0; kept &= kept - 1) {
                int row = first | Long.numberOfTrailingZeros(kept);
                double boost = Math.max(1, thin / asked(slope[row], curve[row]));
                slope[row] *= boost;
                // A confident mistake has almost no curvature, and would promise far more than it can give.
                curve[row] = curve[row] * boost * (1 - CAUTION) + CAUTION * Math.abs(slope[row]) / 2;
                sums[0] += Math.abs(slope[row]);
                sums[1] += curve[row];
            }
        }
        return sums;
    }

    private static double asked(double slope, double curve) {
        return (Math.abs(slope) + curve) / 2;
    }

    private void pack(Slopes slopes, int from, int to) {
        double scale = 1 / unit;
        float[] dither = slopes.sample.dither;
        for (int word = from >>> 6; word < (to + 63) >>> 6; word++) {
            for (long left = active[word]; left != 0; left &= left - 1) {
                int row = (word << 6) + Long.numberOfTrailingZeros(left);
                double up = dither[dither.length - 1 - row];
                long slope = (long) (slopes.slope[row] * scale + up + SLOPE_LIMIT) - SLOPE_LIMIT;
                amounts[row] = (slope << SLOPE_SHIFT) + (long) (slopes.curve[row] * scale + up);
            }
        }
    }

    Weights weights() {
        return new Weights(amounts, unit);
    }

    static long atLevel(long amount, int level) {
        return amount + (((amount & CURVE_MASK) * level) << CURVE_BITS);
    }

    /** The amount with the size of its slope in the place of curvature times level. */
    static long withSize(long amount) {
        return amount + ((long) Math.abs(slope(amount)) << CURVE_BITS);
    }

    static int size(long amount) {
        return curveTimesLevel(amount);
    }

    static int slope(long amount) {
        return (int) (amount >> SLOPE_SHIFT);
    }

    static int curve(long amount) {
        return (int) (amount & CURVE_MASK);
    }

    static int curveTimesLevel(long amount) {
        return (int) (amount >>> CURVE_BITS & LEVEL_MASK);
    }
}
