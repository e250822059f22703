package org.tubes.scorecard;

import java.util.Arrays;

/**
 * For each row, the slope and the curvature of its log-likelihood as the logits move along a direction, which has one
 * entry for each class. Along a single class the slope is y − p, and the curvature p(1 − p).
 */
final class Slopes {
    final Sample sample;
    final double[] slope;
    final double[] curve;

    private Slopes(Sample sample) {
        this.sample = sample;
        slope = new double[sample.rows];
        curve = new double[sample.rows];
    }

    static Slopes ofClass(Fit fit, int k) {
        Slopes slopes = new Slopes(fit.sample);
        fit.sample.each((from, to) -> slopes.fill(fit, k, from, to));
        return slopes;
    }

    private void fill(Fit fit, int k, int from, int to) {
        double[] odds = fit.odds[k];
        for (int row = from; row < to; row++) {
            double p = odds[row] / fit.total[row];
            slope[row] = sample.weights[row] * (Moments.LEVELS[((sample.labels[row] ^ k) - 1) >>> 31] - p);
            curve[row] = sample.weights[row] * p * (1 - p);
        }
    }

    /** The slopes after each row has moved along the direction by {@code shifts[cells[row]]}. */
    static Slopes after(Fit fit, double[] direction, byte[] cells, double[] shifts) {
        return new Slopes(fit.sample).move(fit, direction, cells, shifts);
    }

    /** The same as {@link #after}, into these arrays. */
    Slopes move(Fit fit, double[] direction, byte[] cells, double[] shifts) {
        double[][] factors = factors(direction, shifts);
        sample.each((from, to) -> {
            double[] growth = new double[to - from];
            Arrays.fill(slope, from, to, 0);
            Arrays.fill(curve, from, to, 0);
            for (int k = 0; k < direction.length; k++) {
                if (direction[k] != 0) {
                    addClass(fit.odds[k], direction[k], factors[k], cells, growth, from);
                }
            }
            normalise(fit.total, direction, growth, from);
        });
        return this;
    }

    private void addClass(double[] odds, double along, double[] factors, byte[] cells, double[] growth, int from) {
        for (int i = 0; i < growth.length; i++) {
            int row = from + i;
            double moved = odds[row] * factors[cells[row] & factors.length - 1];
            growth[i] += moved - odds[row];
            slope[row] += along * moved;
            curve[row] += along * along * moved;
        }
    }

    private void normalise(double[] total, double[] direction, double[] growth, int from) {
        for (int i = 0; i < growth.length; i++) {
            int row = from + i;
            // The last term keeps rounding from cancelling the total.
            double scale = 1 / (total[row] + growth[i] + total[row] * 1e-15);
            double mean = slope[row] * scale;
            slope[row] = sample.weights[row] * (direction[sample.labels[row]] - mean);
            curve[row] = sample.weights[row] * Math.abs(curve[row] * scale - mean * mean);
        }
    }

    /** For each class that the direction moves, what each shift multiplies its odds by. */
    static double[][] factors(double[] direction, double[] shifts) {
        double[][] factors = new double[direction.length][];
        for (int k = 0; k < direction.length; k++) {
            factors[k] = new double[direction[k] == 0 ? 0 : 2 * Integer.highestOneBit(shifts.length - 1)];
            for (int cell = 0; cell < shifts.length && direction[k] != 0; cell++) {
                factors[k][cell] = shifts[cell] == 0 ? 1 : Math.exp(direction[k] * shifts[cell]);
            }
        }
        return factors;
    }

    Moments moments(byte[] levels) {
        double[] sums = sample.sum((from, to) -> moments(levels, from, to));
        return new Moments(sums[0], sums[1], sums[2], sums[3], sums[4]);
    }

    private double[] moments(byte[] levels, int from, int to) {
        double g = 0;
        double h = 0;
        double gz = 0;
        double hz = 0;
        double hzz = 0;
        for (int row = from; row < to; row++) {
            double level = Moments.LEVELS[levels[row] & 15];
            double weighted = curve[row] * level;
            g += slope[row];
            h += curve[row];
            gz += slope[row] * level;
            hz += weighted;
            hzz += weighted * level;
        }
        return new double[] {g, h, gz, hz, hzz};
    }
}
