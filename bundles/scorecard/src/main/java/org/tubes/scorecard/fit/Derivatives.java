package org.tubes.scorecard.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Sample;

/**
 * One class's gradient and hessian, summed by bin. The two share a word in fixed point, so one addition serves both.
 * Rows that the fit has all but settled are thinned, and those that stay stand for the rest.
 */
public final class Derivatives {
    private static final int MOST_HESSIAN_ROWS = 4096;

    /** A row whose gradient and hessian together are smaller than this is all but settled. */
    private static final double SETTLED = 1.0 / 64;

    /** The hessian that one of {@link #hessianRows} may stand for, unless that would take too many. */
    private static final double FINEST_HESSIAN = 1.0 / 16;

    /** Rows drawn in proportion to their hessians, each standing for {@link #hessianPerRow}. */
    final int[] hessianRows;

    final double hessianPerRow;
    final double gradient;
    final double hessian;

    private final int[] members;
    private final long[] amounts;
    private final long total;
    private final double unit;
    private final Map<Binned, long[]> histograms = new HashMap<>();

    Derivatives(double[] gradients, double[] hessians) {
        int[] kept = new int[gradients.length];
        int count = 0;
        double owed = SETTLED / 2;
        double sizes = 1;
        double hessianSum = 0;
        for (int row = 0; row < gradients.length; row++) {
            double g = gradients[row];
            double h = hessians[row];
            double size = Math.abs(g) + h;
            if (size < SETTLED) {
                owed += size;
                if (owed < SETTLED) {
                    continue;
                }
                owed -= SETTLED;
                g *= SETTLED / size;
                h *= SETTLED / size;
                size = SETTLED;
            }
            gradients[count] = g;
            hessians[count] = h;
            kept[count++] = row;
            sizes += size;
            hessianSum += h;
        }
        members = Arrays.copyOf(kept, count);
        amounts = new long[count];
        unit = sizes / (1 << 30);
        hessianPerRow = Math.max(FINEST_HESSIAN, hessianSum / MOST_HESSIAN_ROWS);
        int[] drawn = new int[(int) (hessianSum / hessianPerRow) + 2];
        int filled = 0;
        double reach = 0.5;
        double perUnit = 1 / unit;
        double perHessian = 1 / hessianPerRow;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            amounts[i] = ((long) Math.rint(gradients[i] * perUnit) << 32) + (long) (hessians[i] * perUnit + 0.5);
            sum += amounts[i];
            reach += hessians[i] * perHessian;
            for (int until = (int) reach; filled < until; filled++) {
                drawn[filled] = members[i];
            }
        }
        hessianRows = Arrays.copyOf(drawn, filled);
        total = sum;
        gradient = gradient(total);
        hessian = hessian(total);
    }

    /** Sums all columns at once, which is faster than each when it is asked for. */
    public void sumColumns(Sample sample) {
        long[][] sums = sample.cube.histograms(members, amounts);
        for (ColumnBins column : sample.columns) {
            if (column.inCube()) {
                histograms.put(column, sums[column.id]);
            }
        }
    }

    /** The packed sums of each bin, which may be added and then taken apart by the two methods below. */
    public long[] of(Binned on) {
        return histograms.computeIfAbsent(on, absent -> {
            long[] sums = new long[on.bins()];
            for (int i = 0; i < members.length; i++) {
                sums[on.binOfRow[members[i]]] += amounts[i];
            }
            return sums;
        });
    }

    public long of(Indicator indicator) {
        long[] sums = of(indicator.on);
        long sum = 0;
        for (int bin : indicator.bins) {
            sum += sums[bin];
        }
        return sum;
    }

    /** The indicator's share of the hessian. */
    public double share(Indicator indicator) {
        return hessian(of(indicator)) / (hessian + 1e-9);
    }

    /** The gain of giving some of these rows their own coefficient, with the sign of that coefficient. */
    public double gain(long part, long whole, double ridge) {
        double inside = hessian(part);
        double share = inside / (hessian(whole) + 1e-9);
        double slope = gradient(part) - share * gradient(whole);
        return slope * Math.abs(slope) / (2 * (inside * (1 - share) + ridge));
    }

    /** The same among all rows. */
    public double gainAlone(Indicator indicator) {
        return gain(of(indicator), total, 1);
    }

    public double gradient(long packed) {
        return (packed >> 32) * unit;
    }

    public double hessian(long packed) {
        return (int) packed * unit;
    }
}
