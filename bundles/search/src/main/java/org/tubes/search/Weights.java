package org.tubes.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Block;

/**
 * Row weights as whole multiples of a unit, so that their sums are exact in any order. A row's weight is that of all
 * the cases that it stands for.
 */
public final class Weights {
    /** Every row weighs 1, and sums are popcounts. */
    public static final Weights ONE = new Weights(new long[0], 1);

    private static final double UNITS_IN_MEAN_WEIGHT = 1 << 20;
    private static final long MIXED = Long.MIN_VALUE;

    private final long[] units;
    /** The weight that the 64 rows of a word share, which makes their sum a popcount; or {@link #MIXED}. */
    private final long[] ofWord;

    private final double unit;
    private final @Nullable Weights counts;

    /** Row i is one case, and weighs {@code units[i] * unit}. The array is taken over. */
    public Weights(long[] units, double unit) {
        this(units, shared(units), unit, null);
    }

    private Weights(long[] units, long[] ofWord, double unit, @Nullable Weights counts) {
        this.units = units;
        this.ofWord = ofWord;
        this.unit = unit;
        this.counts = counts;
    }

    private static long[] shared(long[] units) {
        long[] ofWord = Bits.none(units.length);
        for (int row = 0; row < units.length; row++) {
            int word = row >>> 6;
            ofWord[word] = row % Long.SIZE == 0 || ofWord[word] == units[row] ? units[row] : MIXED;
        }
        return ofWord;
    }

    /** A block's weights, scaled so that a case weighs 1 in the mean. */
    public static Weights of(Block block) {
        Weights counts = counts(block);
        if (!block.weighted()) {
            return block.counted() ? new Weights(counts.units, counts.ofWord, 1, counts) : ONE;
        }
        double mean = 0;
        for (int row = 0; row < block.size(); row++) {
            mean += block.weight(row) * block.count(row) / block.size();
        }
        long[] units = new long[block.size()];
        for (int row = 0; row < units.length; row++) {
            units[row] = Math.round(block.weight(row) * block.count(row) / mean * UNITS_IN_MEAN_WEIGHT);
        }
        double casesPerRow = (double) counts.sum(Bits.all(units.length)) / units.length;
        return new Weights(units, shared(units), casesPerRow / UNITS_IN_MEAN_WEIGHT, block.counted() ? counts : null);
    }

    /** Each row weighs as many units as it has cases. */
    public static Weights counts(Block block) {
        return block.counted()
                ? new Weights(
                        IntStream.range(0, block.size()).mapToLong(block::count).toArray(), 1)
                : ONE;
    }

    /** The same weights, multiplied by a factor. */
    public Weights times(double factor) {
        return new Weights(units, ofWord, unit * factor, counts);
    }

    /** Those of some rows, each multiplied by its factor. */
    public Weights select(int[] rows, double[] factors) {
        double finer = uniform() ? UNITS_IN_MEAN_WEIGHT : 1;
        long[] chosen = new long[rows.length];
        for (int i = 0; i < rows.length; i++) {
            chosen[i] = Math.round(get(rows[i]) * factors[i] * finer);
        }
        Weights cases = counts == null
                ? null
                : new Weights(Arrays.stream(rows).mapToLong(counts::get).toArray(), 1);
        return new Weights(chosen, shared(chosen), unit / finer, cases);
    }

    /** Nearly the same weights, in a unit so large that their sum fits half a word. */
    public Weights coarsened() {
        double scale = (double) (1 << 30) / Math.max(1, Arrays.stream(units).sum());
        if (scale >= 1) {
            return this;
        }
        long[] coarse =
                Arrays.stream(units).map(each -> Math.round(each * scale)).toArray();
        return new Weights(coarse, shared(coarse), unit / scale, counts);
    }

    public boolean uniform() {
        return units.length == 0;
    }

    public double unit() {
        return unit;
    }

    /** In units. */
    public long get(int row) {
        if (units.length == 0) {
            return 1;
        }
        // The short array is the likelier to be in the cache.
        return ofWord[row >>> 6] == MIXED ? units[row] : ofWord[row >>> 6];
    }

    /** In units. */
    public long sum(long[] rows) {
        return sum(rows, 0, rows.length);
    }

    /** In units, over a range of words. */
    long sum(long[] rows, int from, int to) {
        long sum = 0;
        if (uniform()) {
            for (int word = from; word < to; word++) {
                sum += Long.bitCount(rows[word]);
            }
            return sum;
        }
        for (int word = from; word < to; word++) {
            sum += ofWord[word] == MIXED ? Bits.sum(word, rows[word], units) : ofWord[word] * Long.bitCount(rows[word]);
        }
        return sum;
    }

    /** How many cases these rows stand for. */
    public long cases(long[] rows) {
        return counts == null ? Bits.count(rows) : counts.sum(rows);
    }

    /** The same for the rows {@code rows[i]} whose bit i is set. */
    public long cases(long[] chosen, int[] rows) {
        Weights each = counts;
        return each == null
                ? Bits.count(chosen)
                : Arrays.stream(Bits.rows(chosen))
                        .mapToLong(i -> each.get(rows[i]))
                        .sum();
    }

    /** Kish's effective sample size: as many cases of equal weight would say as much as these rows. */
    public double effectiveSize(long[] rows) {
        double squares = 0;
        for (int word = 0; word < rows.length; word++) {
            double each = uniform() ? 1 : (double) ofWord[word];
            if (counts == null && (uniform() || ofWord[word] != MIXED)) {
                squares += each * each * Long.bitCount(rows[word]);
                continue;
            }
            for (long left = rows[word]; left != 0; left &= left - 1) {
                int row = word << 6 | Long.numberOfTrailingZeros(left);
                squares += (double) units[row] * (double) units[row] / (double) (counts == null ? 1 : counts.get(row));
            }
        }
        double sum = (double) sum(rows);
        return squares > 0 ? sum * sum / squares : 0;
    }
}
