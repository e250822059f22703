package org.tubes.scorecard.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.Histogram;
import org.tubes.scorecard.bins.Rows;

/**
 * The multinomial log-likelihood Σ w t ln p of the rows' targets t, which are their labels at first. One class's logit
 * moves at a time, which is a logistic regression against all the others.
 */
public final class Likelihood {
    /** Keeps every odds finite, however far a trial step overshoots. */
    private static final double LARGEST_FACTOR = Math.exp(30);

    private final Rows rows;
    private final double[][] odds;

    /** Each row's w t for the class in {@link #focus}. */
    private final double[] targets;

    /** The sum of the other classes' odds. */
    private final double[] rest;

    /** The sums of the targets by bin, once they are no longer the labels. */
    private final Map<Binned, double[]> aims = new HashMap<>();

    private boolean aimed;
    private double targetSum;
    private double[] tried;
    private int focus = -1;

    /** The sums of a class's gradients and of its hessians in each bin. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Sums(double[] gradients, double[] hessians) {}

    /** Each scored class starts at its entry of {@code intercepts}, and any other at 0. */
    Likelihood(Rows rows, double[] intercepts) {
        this.rows = rows;
        odds = new double[rows.classes][0];
        for (int k : rows.scored) {
            odds[k] = new double[rows.size];
            Arrays.fill(odds[k], Math.exp(intercepts[k]));
        }
        targets = new double[rows.size];
        rest = new double[rows.size];
        tried = new double[rows.size];
        focusOn(rows.scored[0]);
    }

    /** A copy, to be moved apart from this one. */
    public Likelihood(Likelihood that) {
        rows = that.rows;
        odds = Arrays.stream(that.odds).map(double[]::clone).toArray(double[][]::new);
        targets = that.targets.clone();
        rest = that.rest.clone();
        tried = new double[rows.size];
        aimed = that.aimed;
        targetSum = that.targetSum;
        focus = that.focus;
    }

    private void focusOn(int k) {
        if (focus == k) {
            return;
        }
        if (k == 0 || focus < 0) {
            // Summed afresh once a cycle, since subtracting a dominant class loses the others' digits.
            Arrays.fill(rest, rows.classes - rows.scored.length);
            for (int other : rows.scored) {
                if (other != k) {
                    add(rest, odds[other]);
                }
            }
        } else {
            exchange(rest, odds[focus], odds[k]);
        }
        for (int row = 0; row < targets.length; row++) {
            targets[row] = rows.weights[row] * (((rows.labels[row] ^ k) - 1) >>> 31);
        }
        targetSum = rows.classWeights[k];
        focus = k;
    }

    private static void add(double[] sums, double[] in) {
        for (int row = 0; row < sums.length; row++) {
            sums[row] += in[row];
        }
    }

    private static void exchange(double[] sums, double[] in, double[] out) {
        for (int row = 0; row < sums.length; row++) {
            double total = sums[row] + in[row];
            sums[row] = Math.abs(total - out[row]) + 1e-15 * total;
        }
    }

    /** Writes each row's gradient and hessian in the logit of a class. */
    public void derivatives(int k, double[] gradients, double[] hessians) {
        focusOn(k);
        double[] own = odds[k];
        double[] weights = rows.weights;
        for (int row = 0; row < own.length; row++) {
            double p = own[row] / (own[row] + rest[row]);
            double expected = weights[row] * p;
            gradients[row] = targets[row] - expected;
            hessians[row] = expected * (1 - p);
        }
    }

    /** Each row's gradient if the class's logit were shifted. The array serves only until the next call of any kind. */
    public double[] gradientsAfter(int k, Shift shift) {
        shifted(k, shift);
        double[] moved = tried;
        double[] weights = rows.weights;
        for (int row = 0; row < moved.length; row++) {
            moved[row] = targets[row] - weights[row] * (moved[row] / (moved[row] + rest[row]));
        }
        return moved;
    }

    /** Writes the shifted odds into {@link #tried}; false if some had to be clipped. */
    private boolean shifted(int k, Shift shift) {
        focusOn(k);
        double[] own = odds[k];
        double[] moved = tried;
        shift.factors(moved);
        boolean whole = true;
        for (int row = 0; row < own.length; row++) {
            double factor = moved[row];
            if (factor > LARGEST_FACTOR || factor < 1 / LARGEST_FACTOR) {
                factor = factor > 1 ? LARGEST_FACTOR : 1 / LARGEST_FACTOR;
                whole = false;
            }
            moved[row] = own[row] * factor;
        }
        return whole;
    }

    /** What the log-likelihood would gain by a shift, which {@link #accept} then makes. */
    double attempt(int k, Shift shift) {
        if (!shifted(k, shift)) {
            return Double.NEGATIVE_INFINITY;
        }
        double gain = shift.constant * targetSum;
        for (Map.Entry<Binned, double[]> term : shift.byBin.entrySet()) {
            double[] byBin = targetsByBin(k, term.getKey());
            for (int bin = 0; bin < byBin.length; bin++) {
                gain += byBin[bin] * term.getValue()[bin];
            }
        }
        double[] own = odds[k];
        double[] moved = tried;
        WeightedLogs normalizers = new WeightedLogs(rows);
        for (int row = 0; row < own.length; row++) {
            normalizers.add(row, (moved[row] + rest[row]) / (own[row] + rest[row]));
        }
        return gain - normalizers.sum();
    }

    private double[] targetsByBin(int k, Binned on) {
        return aimed
                ? aims.computeIfAbsent(on, absent -> Histogram.of(on.binOfRow, on.bins(), targets))
                : on.weights(k, rows);
    }

    /** Makes the shift last attempted. */
    void accept(int k) {
        double[] before = odds[k];
        odds[k] = tried;
        tried = before;
    }

    /** Makes a shift, whatever it gains. */
    public void move(int k, Shift shift) {
        shifted(k, shift);
        accept(k);
    }

    /** The log-likelihood of the labels. */
    public double value() {
        WeightedLogs logs = new WeightedLogs(rows);
        for (int row = 0; row < rest.length; row++) {
            double[] own = odds[rows.labels[row]];
            logs.add(row, (own.length == 0 ? 1 : own[row]) / (odds[focus][row] + rest[row]));
        }
        return logs.sum();
    }

    public Sums histogram(int k, char[] binOfRow, int bins) {
        double[] p = probabilities(k);
        double[] weights = rows.weights;
        Histogram gradients = new Histogram(bins);
        Histogram hessians = new Histogram(bins);
        for (int row = 0; row < p.length; row++) {
            double expected = weights[row] * p[row];
            gradients.add(row, binOfRow[row], targets[row] - expected);
            hessians.add(row, binOfRow[row], expected * (1 - p[row]));
        }
        return new Sums(gradients.sums(), hessians.sums());
    }

    /** In a loop of their own, where several rows are divided at once. The array is {@link #tried}. */
    private double[] probabilities(int k) {
        focusOn(k);
        double[] own = odds[k];
        double[] p = tried;
        for (int row = 0; row < own.length; row++) {
            p[row] = own[row] / (own[row] + rest[row]);
        }
        return p;
    }

    /** Multiplies the odds of a class in each bin by that bin's factor. */
    public void multiply(int k, char[] binOfRow, double[] factors) {
        focusOn(k);
        Shift.multiply(odds[k], binOfRow, factors);
    }

    /** A Newton step for a class's intercept alone, which it returns. */
    public double recentre(int k) {
        char[] oneBin = new char[rows.size];
        Sums sums = histogram(k, oneBin, 1);
        double step = sums.gradients[0] / (sums.hessians[0] + Math.abs(sums.gradients[0]) / 2 + 0.01);
        multiply(k, oneBin, new double[] {Math.exp(step)});
        return step;
    }

    /** With two classes, takes another fit's probabilities as the targets. */
    void aimAt(Likelihood reference) {
        double[] p = reference.probabilities(focus);
        targetSum = 0;
        for (int row = 0; row < p.length; row++) {
            targets[row] = rows.weights[row] * p[row];
            targetSum += targets[row];
        }
        aimed = true;
        aims.clear();
    }
}
