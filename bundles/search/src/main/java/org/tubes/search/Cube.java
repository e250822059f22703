package org.tubes.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.tubes.api.Workers;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.search.Axis.Split;

/**
 * A table as points of the unit cube. Each feature is a condition on one column. Features come in pairs, {@code f} and
 * {@code f ^ 1}, which are opposites; those of a column are consecutive, with cuts ascending, each as "at most" and then
 * "above", and last "is missing" and "is present" if any cell is. Safe across threads.
 */
public final class Cube {
    /** The bins of eight columns share a word, so one load serves eight histograms. */
    private static final int LANES = Long.BYTES;

    /** The distance between two columns' histograms; not a power of two, so that they use different cache sets. */
    private static final int STRIDE = Axis.MAX_BINS + 8;

    private static final int CELLS_WORTH_A_THREAD = 1 << 16;
    private static final ThreadLocal<long[]> HISTOGRAMS = ThreadLocal.withInitial(() -> new long[LANES * STRIDE]);

    private final int rows;
    private final List<Axis> axes;
    private final List<Field> fields;
    private final Workers workers;
    private final long[][] packed;
    private final int[] firstFeature;
    private final int[] columnOfPair;
    private final int[] firstBinOfPair;
    private final int[] lastBinOfPair;
    private final AtomicReferenceArray<long[]> bits;

    /** Number and date columns are cut into about {@code bins} parts of equal weight, at most 250. */
    public Cube(Table table, List<Field> fields, int bins, Workers workers) {
        this(
                table.rows(),
                fields,
                workers.map(fields.size(), c -> axis(table.column(fields.get(c).name()), fields.get(c), bins)),
                workers);
    }

    /** On columns that are already cut, one for each field. */
    public Cube(int rows, List<Field> fields, List<Axis> axes, Workers workers) {
        this.rows = rows;
        this.fields = List.copyOf(fields);
        this.axes = List.copyOf(axes);
        this.workers = workers;
        packed = new long[(axes.size() + LANES - 1) / LANES][];
        boolean[] gaps = new boolean[axes.size()];
        workers.forEach(packed.length, group -> packed[group] = pack(group, gaps));
        List<Split> splits = new ArrayList<>();
        firstFeature = new int[axes.size() + 1];
        for (int column = 0; column < axes.size(); column++) {
            splits.addAll(axes.get(column).splits());
            if (gaps[column]) {
                splits.add(Split.MISSING);
            }
            firstFeature[column + 1] = 2 * splits.size();
        }
        firstBinOfPair = splits.stream().mapToInt(Split::first).toArray();
        lastBinOfPair = splits.stream().mapToInt(Split::last).toArray();
        columnOfPair = new int[splits.size()];
        for (int column = 0; column < axes.size(); column++) {
            Arrays.fill(columnOfPair, firstFeature[column] / 2, firstFeature[column + 1] / 2, column);
        }
        bits = new AtomicReferenceArray<>(features());
    }

    private static Axis axis(Column column, Field field, int bins) {
        return column instanceof NumberColumn numbers
                ? new NumberAxis(numbers, Math.min(bins, Axis.MAX_BINS - 6))
                : new TextAxis((TextColumn) column, field.exactCase());
    }

    private long[] pack(int group, boolean[] gaps) {
        long[] words = new long[rows];
        for (int column = group * LANES; column < Math.min(axes.size(), (group + 1) * LANES); column++) {
            byte[] bins = axes.get(column).binOfRow();
            int shift = column % LANES * Byte.SIZE;
            int missing = 0;
            for (int row = 0; row < rows; row++) {
                int bin = bins[row] & 0xFF;
                words[row] |= (long) bin << shift;
                missing += (bin - 1) >>> 31;
            }
            gaps[column] = missing > 0 && missing < rows;
        }
        return words;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return axes.size();
    }

    public int features() {
        return firstFeature[axes.size()];
    }

    public Field field(int column) {
        return fields.get(column);
    }

    /** A column's features run from this one up to the first of {@code column + 1}; a constant column has none. */
    public int firstFeature(int column) {
        return firstFeature[column];
    }

    public int column(int feature) {
        return columnOfPair[feature >> 1];
    }

    /** Whether it is "is missing" or "is present". */
    public boolean asksIfMissing(int feature) {
        return lastBinOfPair[feature >> 1] == 0;
    }

    /** Whether it compares a number or a date: even features hold below their cut, and odd ones above. */
    public boolean isCut(int feature) {
        return !asksIfMissing(feature) && field(column(feature)).type() != ColumnType.TEXT;
    }

    /** Whether any cell of the column is missing, so that its opposite features are not exact complements. */
    public boolean hasGaps(int column) {
        return firstFeature[column + 1] > firstFeature[column] && asksIfMissing(firstFeature[column + 1] - 1);
    }

    /** The feature in words and values. Finding the shortest decimal takes microseconds, so keep this out of loops. */
    public Condition condition(int feature) {
        int column = column(feature);
        boolean even = (feature & 1) == 0;
        return asksIfMissing(feature)
                ? new Condition.Missing(fields.get(column).name(), even)
                : axes.get(column)
                        .condition(new Split(firstBinOfPair[feature >> 1], lastBinOfPair[feature >> 1]), even);
    }

    /** The row's coordinate. */
    public boolean meets(int row, int feature) {
        return binMeets(axes.get(column(feature)).binOfRow()[row] & 0xFF, feature);
    }

    /** Whether the rows in a bin of the feature's column meet it. */
    public boolean binMeets(int bin, int feature) {
        boolean inside = bin >= firstBinOfPair[feature >> 1] && bin <= lastBinOfPair[feature >> 1];
        return (feature & 1) == 0 ? inside : !inside && bin != 0;
    }

    /** The feature's bit column. It is cached and shared, so do not change it. */
    public long[] bits(int feature) {
        long[] known = bits.get(feature);
        if (known == null) {
            known = meeting(feature, axes.get(column(feature)).binOfRow());
            bits.set(feature, known);
        }
        return known;
    }

    /** The feature's bit column over these rows alone. */
    public long[] bits(int feature, int[] chosen) {
        Axis axis = axes.get(column(feature));
        byte[] all = axis.binOfRow();
        byte[] bins = new byte[chosen.length];
        for (int i = 0; i < bins.length; i++) {
            bins[i] = all[chosen[i]];
        }
        return meeting(feature, bins);
    }

    private long[] meeting(int feature, byte[] bins) {
        byte[] flags = new byte[axes.get(column(feature)).bins()];
        for (int bin = 0; bin < flags.length; bin++) {
            flags[bin] = (byte) (binMeets(bin, feature) ? 1 : 0);
        }
        return Codes.wrap(bins).flagged(flags);
    }

    /** How many of these features each row meets. */
    public Counter count(int... features) {
        return Counter.of(rows, features, this::bits);
    }

    /** For every feature at once, the weight in units of the rows in {@code among} that meet it. */
    public long[] sums(long[] among, Weights weights) {
        int[] members = Bits.rows(among);
        long[] amounts = new long[members.length];
        Arrays.setAll(amounts, i -> weights.get(members[i]));
        return sums(members, amounts);
    }

    /**
     * For every feature at once, the sum of {@code amounts[i]} over the rows {@code members[i]} that meet it. Sums wrap
     * round, so an amount may pack several fields.
     */
    public long[] sums(int[] members, long[] amounts) {
        long[] sums = new long[features()];
        tally(members, amounts, (column, histograms, base) -> {
            int end = base + axes.get(column).bins();
            for (int slot = base + 1; slot < end; slot++) {
                histograms[slot] += histograms[slot - 1];
            }
            long present = histograms[end - 1] - histograms[base];
            for (int pair = firstFeature[column] >> 1; pair < firstFeature[column + 1] >> 1; pair++) {
                int first = firstBinOfPair[pair];
                long inside = histograms[base + lastBinOfPair[pair]] - (first == 0 ? 0 : histograms[base + first - 1]);
                sums[2 * pair] = inside;
                sums[2 * pair + 1] = first == 0 ? present : present - inside;
            }
        });
        return sums;
    }

    /** The same sums for every bin of every column. */
    public long[][] histograms(int[] members, long[] amounts) {
        long[][] sums = new long[columns()][];
        tally(members, amounts, (column, histograms, base) -> {
            sums[column] =
                    Arrays.copyOfRange(histograms, base, base + axes.get(column).bins());
        });
        return sums;
    }

    /** Takes a column's histogram, which starts at {@code base}. */
    private interface Reader {
        void read(int column, long[] histograms, int base);
    }

    private void tally(int[] members, long[] amounts, Reader reader) {
        Workers hands = (long) members.length * columns() < CELLS_WORTH_A_THREAD ? Workers.CALLER : workers;
        hands.forEach(packed.length, group -> tallyGroup(group, members, amounts, reader));
    }

    private void tallyGroup(int group, int[] members, long[] amounts, Reader reader) {
        long[] histograms = HISTOGRAMS.get();
        int lanes = Math.min(LANES, columns() - group * LANES);
        for (int lane = 0; lane < lanes; lane++) {
            Arrays.fill(
                    histograms,
                    lane * STRIDE,
                    lane * STRIDE + axes.get(group * LANES + lane).bins(),
                    0);
        }
        if (lanes > LANES / 2) {
            tally(packed[group], members, amounts, histograms);
        } else {
            for (int lane = 0; lane < lanes; lane += 2) {
                tallyTwo(packed[group], lane, members, amounts, histograms);
            }
        }
        for (int lane = 0; lane < lanes; lane++) {
            reader.read(group * LANES + lane, histograms, lane * STRIDE);
        }
    }

    /** For a last group of few columns: its empty lanes would all add to one slot, each waiting for the last. */
    private static void tallyTwo(long[] words, int lane, int[] members, long[] amounts, long[] histograms) {
        for (int i = 0; i < members.length; i++) {
            int bins = (int) (words[members[i]] >>> (lane * Byte.SIZE));
            histograms[lane * STRIDE + (bins & 0xFF)] += amounts[i];
            histograms[(lane + 1) * STRIDE + ((bins >>> 8) & 0xFF)] += amounts[i];
        }
    }

    private static void tally(long[] words, int[] members, long[] amounts, long[] histograms) {
        for (int i = 0; i < members.length; i++) {
            long word = words[members[i]];
            long amount = amounts[i];
            histograms[(int) word & 0xFF] += amount;
            histograms[STRIDE + ((int) (word >>> 8) & 0xFF)] += amount;
            histograms[2 * STRIDE + ((int) (word >>> 16) & 0xFF)] += amount;
            histograms[3 * STRIDE + ((int) (word >>> 24) & 0xFF)] += amount;
            histograms[4 * STRIDE + ((int) (word >>> 32) & 0xFF)] += amount;
            histograms[5 * STRIDE + ((int) (word >>> 40) & 0xFF)] += amount;
            histograms[6 * STRIDE + ((int) (word >>> 48) & 0xFF)] += amount;
            histograms[7 * STRIDE + (int) (word >>> 56)] += amount;
        }
    }
}
