package org.tubes.scorecard.bins;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** A set of bins that gets one coefficient: a side of a cut, a group of categories, or the inside of a tube. */
public final class Indicator implements Comparable<Indicator> {
    public final Binned on;

    /** Ascending. */
    public final int[] bins;

    /** The bins that the card must name for it. A cut is named by the bin above it. */
    public final int[] named;

    /** The first bin above its cut, or 0 if it is no side of a cut. */
    public final int cut;

    /** 1 if it holds above its cut, −1 if below, and 0 if it has no cut. */
    public final int side;

    /** The sign that its coefficient must have, or 0 for either. */
    public final int sign;

    private final int hash;

    Indicator(Binned on, int[] bins, int[] named, int cut, int side, int sign) {
        this.on = on;
        this.bins = bins;
        this.named = named;
        this.cut = cut;
        this.side = side;
        this.sign = sign;
        hash = 31 * Arrays.hashCode(bins) + on.id;
    }

    /** Bins in no order, each of which is named. */
    public static Indicator of(Binned on, int... bins) {
        int[] sorted = bins.clone();
        Arrays.sort(sorted);
        return new Indicator(on, sorted, sorted, 0, 0, 0);
    }

    static int[] range(int from, int to) {
        return IntStream.range(from, to).toArray();
    }

    /** A side of a cut together with the column's gaps, which then need no line; empty for any other indicator. */
    public Optional<Indicator> withGaps() {
        if (!(on instanceof NumberBins) || side == 0 || bins[0] == 0 || on.cases[0] == 0) {
            return Optional.empty();
        }
        int[] joined = IntStream.concat(IntStream.of(0), Arrays.stream(bins)).toArray();
        return Optional.of(new Indicator(on, joined, named, cut, side, sign));
    }

    /** Whether it is the column's gaps and nothing else. */
    public boolean gapsAlone() {
        return side == 0 && bins.length == 1 && bins[0] == 0;
    }

    public boolean holds(int bin) {
        return Arrays.binarySearch(bins, bin) >= 0;
    }

    public double cases() {
        return sum(on.cases);
    }

    public double sum(double[] byBin) {
        double sum = 0;
        for (int bin : bins) {
            sum += byBin[bin];
        }
        return sum;
    }

    /** Of being of a class, between its rows and the others. Half a row in each cell keeps it finite. */
    public double logOddsRatio(int k, Rows rows) {
        double own = sum(on.weights(k, rows));
        double other = sum(on.weights(rows.classes, rows)) - own;
        double ownOutside = rows.classWeights[k] - own;
        double otherOutside = rows.weight - rows.classWeights[k] - other;
        return Math.log((own + 0.5) * (otherOutside + 0.5) / ((other + 0.5) * (ownOutside + 0.5)));
    }

    /** By column or tube, and then along its cuts. */
    @Override
    public int compareTo(Indicator that) {
        if (this == that) {
            return 0;
        }
        int order = on.id != that.on.id ? on.id - that.on.id : cut - that.cut;
        return order != 0 ? order : Arrays.compare(bins, that.bins);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Indicator that && on.id == that.on.id && Arrays.equals(bins, that.bins);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
