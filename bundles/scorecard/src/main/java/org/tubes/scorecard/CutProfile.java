package org.tubes.scorecard;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.NumberColumn;
import org.tubes.search.Cuts;

/**
 * The likelihood of each place for one cut. The cut goes to the middle of that distribution, not to its peak, which
 * follows the noise of single rows.
 */
final class CutProfile {
    /** A place is plausible if it is at most this many nats less likely than the best. */
    private static final double PLAUSIBLE = 5;

    /** Or as much as this many of the heaviest rows say, since in a sample one wrong label can weigh for many. */
    private static final double HEAVY_ROWS = 1.5;

    /** With fewer gaps than this, moving to a round value moves too many rows. */
    private static final int FINE_GAPS = 40;

    private final NumberColumn column;
    /** The distinct values near the cut, ascending. Gap i lies between values i and i + 1. */
    private final double[] values;
    /** What the log-likelihood gains when the rows of each value fall below the cut instead of above it. */
    private final double[] gains;

    private double tolerance = PLAUSIBLE;

    CutProfile(NumberColumn column, int[] rows) {
        this.column = column;
        double[] sorted = new double[rows.length];
        Arrays.setAll(sorted, i -> column.get(rows[i]) + 0.0);
        Arrays.sort(sorted);
        int count = 0;
        for (double value : sorted) {
            if (count == 0 || value != sorted[count - 1]) {
                sorted[count++] = value;
            }
        }
        values = Arrays.copyOf(sorted, count);
        gains = new double[count];
    }

    void add(double value, double gainIfBelow) {
        gains[Arrays.binarySearch(values, value + 0.0)] += gainIfBelow;
        tolerance = Math.max(tolerance, HEAVY_ROWS * Math.abs(gainIfBelow));
    }

    /** The condition met above the cut, or null if there is no gap to put it in. */
    Condition.@Nullable Cut cut() {
        int gaps = values.length - 1;
        if (gaps < 1) {
            return null;
        }
        double[] likelihood = new double[gaps];
        double peak = Double.NEGATIVE_INFINITY;
        for (int gap = 0; gap < gaps; gap++) {
            likelihood[gap] = (gap == 0 ? 0 : likelihood[gap - 1]) + gains[gap];
            peak = Math.max(peak, likelihood[gap]);
        }
        double[] cumulative = new double[gaps];
        double range = values[gaps] / 2 - values[0] / 2;
        for (int gap = 0; gap < gaps; gap++) {
            // A wide gap is a likelier place than a narrow one, but no scale of the column is trusted fully.
            double prior = 1.0 / gaps + (values[gap + 1] / 2 - values[gap] / 2) / Math.max(range, Double.MIN_NORMAL);
            cumulative[gap] = (gap == 0 ? 0 : cumulative[gap - 1]) + prior * Math.exp(likelihood[gap] - peak);
        }
        boolean date = column.type() == ColumnType.DATE;
        double bar = peak - tolerance;
        int[] plausible =
                IntStream.range(0, gaps).filter(gap -> likelihood[gap] >= bar).toArray();
        double from = values[plausible[0]];
        double to = values[plausible[plausible.length - 1] + 1];
        // A plausible value far rounder than the width of the range explains is taken to be the real cut.
        double round = Cuts.roundest(from, to, date);
        double slack = 4 * (to - from);
        boolean real = Double.isFinite(from - slack)
                && Double.isFinite(to + slack)
                && round != 0
                && gaps >= FINE_GAPS
                && round == Cuts.roundest(from - slack, to + slack, date);
        if (!real) {
            round = Cuts.roundest(quantile(cumulative, 0.35), quantile(cumulative, 0.65), date);
        }
        // People write "at least 60", so rows of just that value go above a real cut unless they object strongly.
        double benefit = real ? tolerance : 0;
        int at = Arrays.binarySearch(values, round);
        int gap = at < 0
                ? -at - 2
                : at == gaps || (at > 0 && likelihood[at - 1] + benefit >= likelihood[at]) ? at - 1 : at;
        gap = Math.max(0, Math.min(gaps - 1, gap));
        return Cuts.above(column.name(), values[gap], values[gap + 1], date);
    }

    private double quantile(double[] cumulative, double share) {
        double target = share * cumulative[cumulative.length - 1];
        int gap = 0;
        while (cumulative[gap] < target) {
            gap++;
        }
        double before = gap == 0 ? 0 : cumulative[gap - 1];
        double part = (target - before) / (cumulative[gap] - before);
        return Math.max(values[gap], Math.min(values[gap + 1], values[gap] * (1 - part) + values[gap + 1] * part));
    }
}
