package org.tubes.scorecard.bins;

import java.util.List;
import java.util.function.Predicate;

/** A column or a tube, with each row in one of its bins. Points are a function of the bin. */
public abstract sealed class Binned permits ColumnBins, TubeBins, GivenBins {
    /** Columns are numbered as the fields are, and tubes after them. */
    public final int id;

    public final char[] binOfRow;

    /** The cases in each bin. */
    public final double[] cases;

    /** The weight of each class's rows in each bin, once it has been asked for. */
    private double[][] classWeights = {};

    Binned(int id, char[] binOfRow, double[] cases) {
        this.id = id;
        this.binOfRow = binOfRow;
        this.cases = cases;
    }

    public int bins() {
        return cases.length;
    }

    /** The weight in each bin of one class's rows or, for {@code rows.classes}, of all. */
    public double[] weights(int k, Rows rows) {
        if (k == rows.classes && !rows.block.weighted()) {
            return cases;
        }
        if (classWeights.length == 0) {
            int bins = bins();
            Histogram histogram = new Histogram(rows.classes * bins);
            for (int row = 0; row < binOfRow.length; row++) {
                histogram.add(row, rows.labels[row] * bins + binOfRow[row], rows.weights[row]);
            }
            double[] sums = histogram.sums();
            classWeights = new double[rows.classes + 1][bins];
            for (int c = 0; c < rows.classes; c++) {
                for (int bin = 0; bin < bins; bin++) {
                    classWeights[c][bin] = sums[c * bins + bin];
                    classWeights[rows.classes][bin] += sums[c * bins + bin];
                }
            }
        }
        return classWeights[k];
    }

    /** The columns that it reads. */
    public abstract int[] columns();

    /** The conditions that it prints whichever of its bins get points. */
    public abstract int fixedConditions();

    /** Which indicators, beside these on it, would leave at least {@code fewest} cases on every line. All are sorted. */
    public abstract Predicate<Indicator> fitsBeside(List<Indicator> others, double fewest);
}
