package org.tubes.scorecard;

import java.util.List;

/**
 * The curvature of the log-likelihood between the centred levels of some terms. The diagonal is exact, and the
 * correlations come from a sample of rows drawn by curvature.
 */
final class Hessian {
    /** Rows of less curvature than this are thinned out. */
    private static final double THIN = 0.05;

    private static final int ROWS = 256;
    private static final int ROWS_PER_TERM = 12;

    private Hessian() {}

    static double[][] of(Slopes slopes, List<Term> terms, List<Moments> moments) {
        int size = terms.size();
        double[][] hessian = new double[size][size];
        if (size > 1) {
            double thin =
                    Math.max(THIN, moments.get(0).h() / (ROWS + ROWS_PER_TERM * size + slopes.sample.rows / 32.0));
            double[] flat = slopes.sample.sum((from, to) -> products(slopes, terms, moments, thin, from, to));
            double[] scales = new double[size];
            for (int j = 0; j < size; j++) {
                scales[j] = Math.sqrt(moments.get(j).centredCurve() / (flat[j * size + j] + thin / 2));
                for (int other = 0; other < j; other++) {
                    hessian[j][other] = flat[j * size + other] * scales[j] * scales[other];
                    hessian[other][j] = hessian[j][other];
                }
            }
        }
        for (int j = 0; j < size; j++) {
            hessian[j][j] = moments.get(j).centredCurve();
        }
        return hessian;
    }

    private static double[] products(
            Slopes slopes, List<Term> terms, List<Moments> moments, double thin, int from, int to) {
        int[] kept = new int[to - from + 1];
        int count = 0;
        for (int row = from; row < to; row++) {
            kept[count] = row;
            count += (int) (Double.doubleToRawLongBits(thin * slopes.sample.dither[row] - slopes.curve[row]) >>> 63);
        }
        double[] roots = new double[count];
        for (int i = 0; i < count; i++) {
            roots[i] = Math.sqrt(Math.max(thin, slopes.curve[kept[i]]));
        }
        int size = terms.size();
        double[][] columns = new double[size][];
        for (int j = 0; j < size; j++) {
            columns[j] = gather(roots, terms.get(j).levels, moments.get(j).meanLevel(), kept);
        }
        double[] products = new double[size * size];
        for (int j = 0; j < size; j += 2) {
            for (int other = 0; other <= j; other += 2) {
                multiply(columns, j, other, products);
            }
        }
        return products;
    }

    private static double[] gather(double[] roots, byte[] levels, double mean, int[] rows) {
        double[] column = new double[roots.length];
        for (int i = 0; i < column.length; i++) {
            column[i] = roots[i] * (Moments.LEVELS[levels[rows[i]] & 15] - mean);
        }
        return column;
    }

    /** Two columns by two: four sums that do not wait on one another, from four loads. */
    private static void multiply(double[][] columns, int j, int other, double[] products) {
        int size = columns.length;
        int nextJ = Math.min(j + 1, size - 1);
        int nextOther = Math.min(other + 1, size - 1);
        double[] w = columns[j];
        double[] x = columns[nextJ];
        double[] y = columns[other];
        double[] z = columns[nextOther];
        double wy = 0;
        double wz = 0;
        double xy = 0;
        double xz = 0;
        for (int i = 0; i < w.length; i++) {
            wy += w[i] * y[i];
            wz += w[i] * z[i];
            xy += x[i] * y[i];
            xz += x[i] * z[i];
        }
        products[j * size + other] = wy;
        products[j * size + nextOther] = wz;
        products[nextJ * size + other] = xy;
        products[nextJ * size + nextOther] = xz;
    }
}
