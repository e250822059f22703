package org.tubes.scorecard.tubes;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tubes.scorecard.T;
import org.tubes.search.Bits;
import org.tubes.search.Cube;
import org.tubes.search.Weights;

/**
 * The paper's two sets of points, for one search: rows whose risk a card puts too low, and rows whose risk it puts too
 * high, each weighed by how much. The two sets weigh the same in all. Light rows are thinned.
 */
final class Residuals {
    private static final double LIGHTEST = 1.0 / 32;

    final long[] under;
    final long[] over;
    final long[] either;
    final Weights weights;

    /** The weight of each of the two sets, in units. */
    final long total;

    /** How many times noisier the thinning makes a sum than the labels do. */
    final double noise;
    double strict = 1;

    private final long[] units;

    /** The gradients are used up. */
    Residuals(double[] gradients, SplittableRandom random) {
        double[] sums = {1e-9, 1e-9};
        double sum = 0;
        double sizes = 0;
        for (double gradient : gradients) {
            sum += gradient;
            sizes += Math.abs(gradient);
        }
        sums[0] += (sizes + sum) / 2;
        sums[1] += (sizes - sum) / 2;
        // Balancing the sets is what refitting the intercept would do.
        double each = Math.sqrt(sums[0] * sums[1]);
        double unit = (each + 1) / (1 << 29);
        double lightest = Math.max(LIGHTEST, 2 * each / T.srows);
        double[] scales = {each / sums[0], each / sums[1]};
        double[] owed = {lightest * random.nextDouble(), lightest * random.nextDouble()};
        long[][] sets = {Bits.none(gradients.length), Bits.none(gradients.length)};
        units = new long[gradients.length];
        for (int row = 0; row < gradients.length; row++) {
            int set = (int) (Double.doubleToRawLongBits(gradients[row]) >>> 63);
            double weight = Math.abs(gradients[row]) * scales[set];
            if (weight < lightest) {
                owed[set] += weight;
                if (owed[set] < lightest) {
                    continue;
                }
                owed[set] -= lightest;
                weight = lightest;
            }
            units[row] = (long) (weight / unit);
            sets[set][row >>> 6] |= 1L << row;
        }
        under = sets[0];
        over = sets[1];
        either = Bits.or(under, over);
        weights = new Weights(units, unit);
        total = (long) (each / unit);
        noise = Math.max(1, 2 * lightest);
    }

    /** A row of a set, drawn by weight; −1 if it is empty. */
    int draw(long[] set, SplittableRandom random) {
        long left = (long) (random.nextDouble() * weights.sum(set));
        for (int row : Bits.rows(set)) {
            left -= units[row];
            if (left < 0) {
                return row;
            }
        }
        return -1;
    }

    /** The weights of some rows, with n₁ in the high half of a word and n₂ in the low. */
    long packed(long[] rows, long[] own) {
        long[] among = Bits.and(rows, either);
        long n1 = weights.sum(Bits.and(among, own));
        return (n1 << 32) + weights.sum(Bits.andNot(among, own));
    }

    /** The same for those of the rows that meet each feature. */
    long[] packedByFeature(Cube cube, long[] rows, long[] own) {
        int[] members = Bits.rows(Bits.and(rows, either));
        long[] amounts = new long[members.length];
        for (int i = 0; i < members.length; i++) {
            int row = members[i];
            amounts[i] = units[row] << 32 * (own[row >>> 6] >>> row & 1);
        }
        return cube.sums(members, amounts);
    }

    double n1(long packed) {
        return (packed >> 32) * weights.unit();
    }

    double n2(long packed) {
        return (int) packed * weights.unit() * strict;
    }

    /** About what log-likelihood gains if these rows get points for their own set; nothing if the other outweighs it. */
    double gain(long packed) {
        double all = total * weights.unit();
        double inside = Math.sqrt(n1(packed) + T.x3) - Math.sqrt(n2(packed) + T.x3);
        double outside = Math.sqrt(Math.max(0, all - n1(packed)) + T.x3) - Math.sqrt(Math.max(0, all - n2(packed)) + T.x3);
        return inside > 0 ? 2 * (inside * inside + (strict > 1 ? 0 : outside * outside)) : 0;
    }
}
