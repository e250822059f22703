package org.tubes.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.model.Codes;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.NumberColumn;

/** A number or date column in bins of about equal weight. The bins depend on its values, not on how it is stored. */
final class NumberAxis implements Axis {
    private static final int SAMPLED_ROWS_PER_BIN = 24;

    private final NumberColumn column;
    /** Bin b holds the values above edge b - 2 and at most edge b - 1; padded with infinity to a power of two. */
    private final double[] edges;

    private final double[] lowest;
    private final double[] highest;
    private final byte[] binOfRow;

    NumberAxis(NumberColumn column, int wanted) {
        this.column = column;
        double[] found = edges(sample(column, wanted * SAMPLED_ROWS_PER_BIN), wanted);
        edges = Arrays.copyOf(found, 2 * Integer.highestOneBit(Math.max(1, found.length)));
        Arrays.fill(edges, found.length, edges.length, Double.POSITIVE_INFINITY);
        lowest = new double[found.length + 2];
        highest = new double[found.length + 2];
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        Arrays.fill(highest, Double.NEGATIVE_INFINITY);
        binOfRow = new byte[column.size()];
        double[] dictionary = column.dictionary();
        if (dictionary.length > 0 && dictionary.length < column.size() / 2) {
            placeByCode(column.codes().orElseThrow(), dictionary);
        } else {
            for (int row = 0; row < binOfRow.length; row++) {
                binOfRow[row] = (byte) place(column.get(row));
            }
        }
    }

    private void placeByCode(Codes codes, double[] dictionary) {
        int[] binOfCode = new int[dictionary.length];
        Arrays.fill(binOfCode, -1);
        for (int row = 0; row < binOfRow.length; row++) {
            int code = codes.get(row);
            if (binOfCode[code] < 0) {
                binOfCode[code] = place(dictionary[code]);
            }
            binOfRow[row] = (byte) binOfCode[code];
        }
    }

    private int place(double value) {
        if (Double.isNaN(value)) {
            return 0;
        }
        double finite = finite(value);
        int below = 0;
        for (int step = edges.length >>> 1; step > 0; step >>>= 1) {
            // The sign of the difference, as a mask: a branch here would be a coin toss.
            below += step & (int) (Double.doubleToRawLongBits(edges[below + step - 1] - finite + 0.0) >> 63);
        }
        int bin = below + 1;
        if (value < lowest[bin]) {
            lowest[bin] = value;
        }
        if (value > highest[bin]) {
            highest[bin] = value;
        }
        return bin;
    }

    /** An infinity is binned as the largest number of its sign, so that differences are never NaN. */
    private static double finite(double value) {
        return Double.isInfinite(value) ? Math.copySign(Double.MAX_VALUE, value) : value;
    }

    /** Sorted values. If one value fills most rows, it stands in once and the sample is of the others. */
    private static double[] sample(NumberColumn column, int size) {
        double[] sample = sampleExcept(column, size, Double.NaN);
        int count = sample.length;
        if (count == 0 || column.size() <= size) {
            return sample;
        }
        double middle = sample[count / 2];
        if (sample[count / 8] != sample[count - 1 - count / 8]
                && !(sample[0] == middle && sample[count * 3 / 4] == middle)) {
            return sample;
        }
        double[] others = sampleExcept(column, size / 2, middle);
        double[] both = Arrays.copyOf(others, 2 * others.length + 1);
        Arrays.fill(both, others.length, both.length, middle);
        Arrays.sort(both);
        return both;
    }

    /** The first value other than {@code except}, if any, in each of {@code size} equal runs of rows. */
    private static double[] sampleExcept(NumberColumn column, int size, double except) {
        int runs = Math.min(size, column.size());
        double[] sample = new double[runs];
        int count = 0;
        for (int run = 0; run < runs; run++) {
            int end = (int) ((run + 1L) * column.size() / runs);
            for (int row = (int) ((long) run * column.size() / runs); row < end; row++) {
                double value = column.get(row);
                if (!Double.isNaN(value) && finite(value) != except) {
                    sample[count++] = finite(value) + 0.0;
                    break;
                }
            }
        }
        double[] found = Arrays.copyOf(sample, count);
        Arrays.sort(found);
        return found;
    }

    /** Every distinct value if they are few; else quantiles, where a value that fills a bin gets one to itself. */
    private static double[] edges(double[] sorted, int wanted) {
        int distinct = 0;
        for (int i = 0; i < sorted.length; i++) {
            distinct += i == 0 || sorted[i] != sorted[i - 1] ? 1 : 0;
        }
        double[] edges = new double[MAX_BINS - 2];
        int count = 0;
        int start = 0;
        for (int i = 0, end = 0; i < sorted.length && count < edges.length - 1; i = end) {
            while (end < sorted.length && sorted[end] == sorted[i]) {
                end++;
            }
            double full = distinct <= wanted ? 1 : (double) (sorted.length - start) / Math.max(1, wanted - count);
            if (end - i >= full && (start < i || i == 0 || 2 * (end - i) > sorted.length)) {
                edges[count++] = Math.nextDown(sorted[i]);
            }
            if (end - start >= full) {
                edges[count++] = sorted[i];
                start = end;
            }
        }
        return Arrays.copyOf(edges, count);
    }

    @Override
    public int bins() {
        return lowest.length;
    }

    @Override
    public byte[] binOfRow() {
        return binOfRow;
    }

    @Override
    public List<Split> splits() {
        List<Split> splits = new ArrayList<>();
        for (int bin = 1; bin < bins(); bin++) {
            if (filled(bin) && nextFilled(bin) < bins()) {
                splits.add(new Split(1, bin));
            }
        }
        return splits;
    }

    @Override
    public Condition condition(Split split, boolean inside) {
        int next = nextFilled(split.last());
        double low = highest[split.last()];
        double high = lowest[next];
        boolean date = column.type() == ColumnType.DATE;
        if (!date && low == 0 && high == 1 && twoValued()) {
            return new Condition.Cut(column.name(), Comparison.EQUAL, inside ? 0 : 1);
        }
        Condition.Cut above = Cuts.above(column.name(), low, high, date);
        return inside ? above.opposite() : above;
    }

    private boolean twoValued() {
        int first = nextFilled(0);
        int second = nextFilled(first);
        return second < bins()
                && nextFilled(second) == bins()
                && lowest[first] == highest[first]
                && lowest[second] == highest[second];
    }

    private boolean filled(int bin) {
        return lowest[bin] <= highest[bin];
    }

    private int nextFilled(int bin) {
        int next = bin + 1;
        while (next < bins() && !filled(next)) {
            next++;
        }
        return next;
    }
}
