package org.tubes.scorecard;

import java.util.List;

/**
 * The posterior of one class's logits to second order, and its peak. Unknown 0 is the start, and unknown j the logit of
 * term j − 1. An unknown can be forced to 0, and the others then make up for it.
 */
final class Quadratic {
    /** Rows of less curvature than this are thinned out of the Hessian; the gradient uses them all. */
    private static final double THIN = 0.05;

    private static final int HESSIAN_ROWS = 2048;
    private static final double START_RIDGE = 0.05;

    private final double[] peak;
    private final double[][] inverse;
    private final double promised;

    Quadratic(Slopes slopes, List<Term> terms, int k, double start, Prices prices) {
        int size = terms.size() + 1;
        double[] gradient = slopes.sample.sum((from, to) -> gradient(slopes, terms, from, to));
        inverse = hessian(
                slopes, terms, Math.max(THIN, gradient[size] / Math.max(HESSIAN_ROWS, slopes.sample.rows / 16)));
        inverse[0][0] += START_RIDGE;
        peak = new double[size];
        peak[0] = start;
        for (int j = 1; j < size; j++) {
            double ridge = prices.ridge(terms.get(j - 1).shape.steps());
            peak[j] = terms.get(j - 1).logits[k];
            gradient[j] -= ridge * peak[j];
            inverse[j][j] += ridge;
        }
        for (int j = 0; j < size; j++) {
            sweep(j);
        }
        double gain = 0;
        for (int j = 0; j < size; j++) {
            for (int other = 0; other < size; other++) {
                peak[j] += inverse[j][other] * gradient[other];
                gain += gradient[j] * inverse[j][other] * gradient[other] / 2;
            }
        }
        promised = gain;
    }

    /** What moving to the first peak should gain. */
    double promised() {
        return promised;
    }

    double peak(int unknown) {
        return peak[unknown];
    }

    /** Wald's estimate of what forcing an unknown to 0 would lose. */
    double loss(int unknown) {
        return peak[unknown] == 0 ? 0 : peak[unknown] * peak[unknown] / inverse[unknown][unknown] / 2;
    }

    void force(int unknown) {
        double amount = peak[unknown] / inverse[unknown][unknown];
        for (int j = 0; j < peak.length; j++) {
            peak[j] = j == unknown || peak[j] == 0 ? 0 : peak[j] - inverse[j][unknown] * amount;
        }
        sweep(unknown);
    }

    /** The sweep operator: sweeping every unknown inverts the matrix, and sweeping one again takes it out. */
    private void sweep(int unknown) {
        double[] pivot = inverse[unknown];
        double scale = 1 / pivot[unknown];
        pivot[unknown] = 1;
        for (int j = 0; j < pivot.length; j++) {
            pivot[j] *= scale;
        }
        for (int i = 0; i < pivot.length; i++) {
            double[] line = inverse[i];
            double factor = i == unknown ? 0 : line[unknown];
            line[unknown] -= factor;
            for (int j = 0; j < line.length; j++) {
                line[j] -= factor * pivot[j];
            }
        }
    }

    /** The slope along each unknown and, last, the total curvature. */
    private static double[] gradient(Slopes slopes, List<Term> terms, int from, int to) {
        double[] sums = new double[terms.size() + 2];
        double slope = 0;
        double curve = 0;
        for (int row = from; row < to; row++) {
            slope += slopes.slope[row];
            curve += slopes.curve[row];
        }
        sums[0] = slope;
        sums[terms.size() + 1] = curve;
        for (int j = 0; j < terms.size(); j++) {
            sums[j + 1] = dot(slopes.slope, terms.get(j).levels, from, to);
        }
        return sums;
    }

    private static double[][] hessian(Slopes slopes, List<Term> terms, double thin) {
        int size = terms.size() + 1;
        double[] flat = slopes.sample.sum((from, to) -> products(slopes, terms, thin, from, to));
        double[][] hessian = new double[size][size];
        for (int j = 0; j < size; j++) {
            for (int other = 0; other <= j; other++) {
                hessian[j][other] = flat[j * size + other];
                hessian[other][j] = flat[j * size + other];
            }
        }
        return hessian;
    }

    private static double[] products(Slopes slopes, List<Term> terms, double thin, int from, int to) {
        int[] kept = new int[to - from + 1];
        int count = 0;
        for (int row = from; row < to; row++) {
            kept[count] = row;
            count += (int) (Double.doubleToRawLongBits(thin * slopes.sample.dither[row] - slopes.curve[row]) >>> 63);
        }
        int size = terms.size() + 1;
        double[][] columns = new double[size][count];
        for (int i = 0; i < count; i++) {
            columns[0][i] = Math.sqrt(Math.max(thin, slopes.curve[kept[i]]));
        }
        double[] products = new double[size * size];
        for (int j = 0; j < size; j++) {
            if (j > 0) {
                gather(columns[0], terms.get(j - 1).levels, kept, columns[j]);
            }
            for (int other = 0; other <= j; other++) {
                products[j * size + other] = dot(columns[j], columns[other]);
            }
        }
        return products;
    }

    private static void gather(double[] roots, byte[] levels, int[] rows, double[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = roots[i] * Moments.LEVELS[levels[rows[i]] & 15];
        }
    }

    // Four running sums, here and below, keep the additions from waiting on one another.
    private static double dot(double[] values, byte[] levels, int from, int to) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int row = from;
        for (; row < to - 3; row += 4) {
            a += values[row] * Moments.LEVELS[levels[row] & 15];
            b += values[row + 1] * Moments.LEVELS[levels[row + 1] & 15];
            c += values[row + 2] * Moments.LEVELS[levels[row + 2] & 15];
            d += values[row + 3] * Moments.LEVELS[levels[row + 3] & 15];
        }
        for (; row < to; row++) {
            a += values[row] * levels[row];
        }
        return a + b + c + d;
    }

    private static double dot(double[] x, double[] y) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int i = 0;
        for (; i < x.length - 3; i += 4) {
            a += x[i] * y[i];
            b += x[i + 1] * y[i + 1];
            c += x[i + 2] * y[i + 2];
            d += x[i + 3] * y[i + 3];
        }
        for (; i < x.length; i++) {
            a += x[i] * y[i];
        }
        return a + b + c + d;
    }
}
