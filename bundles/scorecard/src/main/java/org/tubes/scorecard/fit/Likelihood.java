package org.tubes.scorecard.fit;

import java.util.Arrays;
import org.tubes.scorecard.bins.Rows;

/**
 * The multinomial log-likelihood Σ w t ln p of the rows' targets t, which are their labels at first. One class's logit
 * moves at a time, which is a logistic regression against all the others.
 */
public final class Likelihood {
    /** Keeps every odds finite, however far a trial step overshoots. */
    private static final double LARGEST_SHIFT = 30;

    private static final int LANES = 4;

    private final Rows rows;
    private final double[][] odds;
    private final float[][] targets;

    /** The sum of all classes' odds. */
    private final double[] totals;

    /** That sum without the class in {@link #focus}. */
    private final double[] rest;

    private double[] tried;
    private int focus = -1;

    /** Each scored class starts at its entry of {@code intercepts}, and any other at 0. */
    Likelihood(Rows rows, double[] intercepts) {
        this.rows = rows;
        odds = new double[rows.classes][0];
        targets = new float[rows.classes][0];
        double total = rows.classes - rows.scored.length;
        for (int k : rows.scored) {
            odds[k] = new double[rows.size];
            Arrays.fill(odds[k], Math.exp(intercepts[k]));
            total += Math.exp(intercepts[k]);
            targets[k] = new float[rows.size];
        }
        for (int row = 0; row < rows.size; row++) {
            float[] ofClass = targets[rows.labels[row]];
            if (ofClass.length > 0) {
                ofClass[row] = 1;
            }
        }
        totals = new double[rows.size];
        rest = new double[rows.size];
        tried = new double[rows.size];
        Arrays.fill(totals, total);
        Arrays.fill(rest, 1);
    }

    /** A copy, to be moved apart from this one. */
    public Likelihood(Likelihood that) {
        rows = that.rows;
        odds = Arrays.stream(that.odds).map(double[]::clone).toArray(double[][]::new);
        targets = that.targets;
        totals = that.totals.clone();
        rest = that.rest.clone();
        tried = new double[rows.size];
        focus = that.focus;
    }

    private void focusOn(int k) {
        if (focus == k || rows.scored.length == 1) {
            return;
        }
        double[] own = odds[k];
        if (k == 0 || focus < 0) {
            // Summed afresh once a cycle, since subtracting a dominant class loses the others' digits.
            Arrays.fill(totals, 0);
            for (double[] ofClass : odds) {
                for (int row = 0; row < rest.length; row++) {
                    totals[row] += ofClass[row];
                }
            }
        } else {
            double[] last = odds[focus];
            for (int row = 0; row < rest.length; row++) {
                totals[row] = rest[row] + last[row];
            }
        }
        for (int row = 0; row < rest.length; row++) {
            rest[row] = Math.abs(totals[row] - own[row]) + 1e-15 * totals[row];
        }
        focus = k;
    }

    /** Writes each row's gradient and hessian in the logit of a class. */
    public void derivatives(int k, double[] gradients, double[] hessians) {
        focusOn(k);
        double[] own = odds[k];
        float[] target = targets[k];
        double[] weights = rows.weights;
        for (int row = 0; row < own.length; row++) {
            double p = own[row] / (own[row] + rest[row]);
            gradients[row] = weights[row] * (target[row] - p);
            hessians[row] = weights[row] * p * (1 - p);
        }
    }

    /** Each row's gradient if the class's logit were shifted. */
    public double[] gradientsAfter(int k, Shift shift) {
        focusOn(k);
        double[] gradients = new double[rows.size];
        shift.into(gradients);
        for (int row = 0; row < gradients.length; row++) {
            double moved = gradients[row] == 0 ? odds[k][row] : odds[k][row] * exp(gradients[row]);
            gradients[row] = rows.weights[row] * (targets[k][row] - moved / (moved + rest[row]));
        }
        return gradients;
    }

    /** What the log-likelihood would gain by a shift, which {@link #accept} then makes. */
    double attempt(int k, Shift shift) {
        focusOn(k);
        shift.into(tried);
        double[] own = odds[k];
        float[] target = targets[k];
        double[] weights = rows.weights;
        double gain = 0;
        double ratio = 1;
        for (int row = 0; row < own.length; row++) {
            gain += Math.abs(tried[row]) > LARGEST_SHIFT
                    ? Double.NEGATIVE_INFINITY
                    : weights[row] * target[row] * tried[row];
            tried[row] = own[row] * exp(tried[row]);
            ratio *= (tried[row] + rest[row]) / (own[row] + rest[row]);
            // Rows of one weight share a logarithm.
            if ((row & 15) == 15 || row + 1 == own.length || weights[row + 1] != weights[row]) {
                gain -= weights[row] * Math.log(ratio);
                ratio = 1;
            }
        }
        return gain;
    }

    private static double exp(double shift) {
        return Math.exp(shift > LARGEST_SHIFT ? LARGEST_SHIFT : shift < -LARGEST_SHIFT ? -LARGEST_SHIFT : shift);
    }

    /** Makes the shift last attempted. */
    void accept(int k) {
        double[] before = odds[k];
        odds[k] = tried;
        tried = before;
    }

    /** Makes a shift, whatever it gains. */
    public void move(int k, Shift shift) {
        attempt(k, shift);
        accept(k);
    }

    /** The log-likelihood of the labels. */
    public double value() {
        int k = Math.max(focus, rows.scored[0]);
        focusOn(k);
        double sum = 0;
        for (int row = 0; row < rest.length; row++) {
            double[] own = odds[rows.labels[row]];
            sum += rows.weights[row] * Math.log((own.length == 0 ? 1 : own[row]) / (odds[k][row] + rest[row]));
        }
        return sum;
    }

    /** Writes each bin's gradient and hessian, the two side by side. */
    public void histogram(int k, char[] binOfRow, double[] sums) {
        focusOn(k);
        double[] own = odds[k];
        float[] target = targets[k];
        double[] weights = rows.weights;
        // Neighbouring rows often share a bin, and with sums of their own they need not wait for each other.
        double[] lanes = new double[LANES * sums.length];
        for (int row = 0; row < own.length; row++) {
            double p = own[row] / (own[row] + rest[row]);
            int slot = 2 * (LANES * binOfRow[row] + (row & (LANES - 1)));
            lanes[slot] += weights[row] * (target[row] - p);
            lanes[slot + 1] += weights[row] * p * (1 - p);
        }
        for (int slot = 0; slot < lanes.length; slot++) {
            sums[slot / (2 * LANES) * 2 + (slot & 1)] += lanes[slot];
        }
    }

    /** Multiplies the odds of a class in each bin by that bin's factor. */
    public void multiply(int k, char[] binOfRow, double[] factors) {
        focusOn(k);
        double[] own = odds[k];
        for (int row = 0; row < own.length; row++) {
            own[row] *= factors[binOfRow[row]];
        }
    }

    /** A Newton step for a class's intercept alone, which it returns. */
    public double recentre(int k) {
        char[] oneBin = new char[rows.size];
        double[] sums = new double[2];
        histogram(k, oneBin, sums);
        double step = sums[0] / (sums[1] + Math.abs(sums[0]) / 2 + 0.01);
        multiply(k, oneBin, new double[] {Math.exp(step)});
        return step;
    }

    /** Takes another fit's probabilities as the targets. */
    void aimAt(Likelihood reference) {
        for (int k : rows.scored) {
            reference.focusOn(k);
            double[] own = reference.odds[k];
            for (int row = 0; row < own.length; row++) {
                targets[k][row] = (float) (own[row] / (own[row] + reference.rest[row]));
            }
        }
    }
}
