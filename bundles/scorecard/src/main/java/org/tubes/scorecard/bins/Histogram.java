package org.tubes.scorecard.bins;

/** Sums by bin. Neighbouring rows often share a bin; in lanes of their own they need not wait for each other. */
public final class Histogram {
    private static final int LANES = 4;
    private static final int MOST_BINS_IN_LANES = 1024;

    private final int shift;
    private final double[] lanes;

    public Histogram(int bins) {
        shift = bins <= MOST_BINS_IN_LANES ? Integer.numberOfTrailingZeros(LANES) : 0;
        lanes = new double[bins << shift];
    }

    /** Of an amount for each row. */
    public static double[] of(char[] binOfRow, int bins, double[] amounts) {
        Histogram histogram = new Histogram(bins);
        for (int row = 0; row < binOfRow.length; row++) {
            histogram.add(row, binOfRow[row], amounts[row]);
        }
        return histogram.sums();
    }

    public void add(int row, int bin, double amount) {
        lanes[(bin << shift) + (row & ((1 << shift) - 1))] += amount;
    }

    public double[] sums() {
        double[] sums = new double[lanes.length >> shift];
        for (int slot = 0; slot < lanes.length; slot++) {
            sums[slot >> shift] += lanes[slot];
        }
        return sums;
    }
}
