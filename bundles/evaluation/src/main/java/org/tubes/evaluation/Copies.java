package org.tubes.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;

/**
 * The rows of a table that are identical by more than chance, and so are one case recorded several times.
 *
 * <p>Chance is judged for each pattern of values, from how common its values are and from the rows that differ from it
 * in one column. So the repeats in a table of few possible patterns are no copies. A column that could number the rows
 * does not tell copies apart.
 */
public final class Copies {
    /** Repeats less likely than this are copies. */
    private static final double UNLIKELY = 0.01;
    /** Where a second pattern as likely as this one is expected this often, all patterns are taken. */
    private static final double CROWDED = 0.25;
    /** Chance is only estimated, so a few unexplained repeats among this many times as many explained ones are its too. */
    private static final int EXPLAINED = 3;

    private static final double NEARLY_ALL = 0.9;
    /** This many columns often tell all rows apart, and the rest of a wide table need not then be read. */
    private static final int TELLING = 10;

    private final int[] originals;
    private final int[] sizes;

    private Copies(int[] originals) {
        this.originals = originals;
        sizes = sizes(originals);
    }

    /** Give the features and the label, and leave out what is ignored, weighs or counts. */
    public static Copies of(Table table) {
        return of(table.rows(), cells(table));
    }

    /** The same for features and classes that are kept apart. */
    public static Copies of(Table features, Codes labels) {
        List<IntToLongFunction> columns = cells(features);
        columns.add(labels::get);
        return of(features.rows(), columns);
    }

    /** How many rows are copies of an earlier one. */
    public int count() {
        return (int) IntStream.range(0, originals.length).filter(this::isCopy).count();
    }

    /** Whether a row is a copy of an earlier one. */
    public boolean isCopy(int row) {
        return originals[row] != row;
    }

    /** The first row of those that this one is a copy of, or else the row itself. */
    public int original(int row) {
        return originals[row];
    }

    /** How often a row's case is recorded, itself included. */
    public int times(int row) {
        return sizes[originals[row]];
    }

    private static Copies of(int rows, List<IntToLongFunction> columns) {
        long[] hashes = new long[rows];
        for (int j = 0; j < columns.size(); j++) {
            IntToLongFunction cells = columns.get(j);
            for (int row = 0; row < rows; row++) {
                hashes[row] += hash(j, cells.applyAsLong(row));
            }
            if (j + 1 == TELLING && columns.size() >= 2 * TELLING) {
                int[] soFar = firstEqual(hashes);
                if (IntStream.range(0, rows).allMatch(row -> soFar[row] == row)) {
                    return new Copies(soFar);
                }
            }
        }
        int[] first = firstEqual(hashes);
        int[] sizes = sizes(first);
        int[] patterns =
                IntStream.range(0, rows).filter(row -> first[row] == row).toArray();
        BitSet copied = new BitSet();
        // With more rows to a pattern than there are patterns, the table is a list of cases of a few kinds.
        if (patterns.length < rows && (long) patterns.length * patterns.length > rows) {
            copied = beyondChance(patterns, sizes, chances(columns, hashes, patterns, sizes));
        }
        int[] originals = new int[rows];
        for (int row = 0; row < rows; row++) {
            originals[row] = copied.get(first[row]) ? first[row] : row;
        }
        return new Copies(originals);
    }

    private static BitSet beyondChance(int[] patterns, int[] sizes, double[] chances) {
        BitSet copied = new BitSet();
        BitSet repeated = new BitSet();
        double expected = 0;
        for (int p = 0; p < patterns.length; p++) {
            expected += Math.min(UNLIKELY, chances[p] * patterns.length) / 2;
            int repeats = sizes[patterns[p]] - 1;
            if (repeats > 0) {
                repeated.set(patterns[p]);
                copied.set(
                        patterns[p],
                        chances[p] * patterns.length < CROWDED && unlikely(repeats, sizes.length - 1, chances[p]));
            }
        }
        // Chance repeats nearly every pattern only where all are taken. Otherwise the whole table was copied.
        if (repeated.cardinality() >= NEARLY_ALL * patterns.length
                && 2
                                * Arrays.stream(chances)
                                        .filter(chance -> chance * patterns.length < CROWDED)
                                        .count()
                        > patterns.length) {
            return repeated;
        }
        int unexplained = copied.cardinality();
        return unexplained > 0
                        && (long) EXPLAINED * unexplained >= repeated.cardinality() - unexplained
                        && unlikely(unexplained, patterns.length, EXPLAINED * expected / patterns.length)
                ? copied
                : new BitSet();
    }

    private static boolean unlikely(int hits, int trials, double chance) {
        return Binomial.atMost(hits - 1, trials, chance) > 1 - UNLIKELY;
    }

    /**
     * For each pattern, the chance that another case has it. Its neighbours, the rows that differ from it in one column,
     * give one estimate. The product of its values' shares gives another, which is raised to agree with the neighbours
     * of all patterns together, since columns that depend on each other make every pattern look too rare.
     */
    private static double[] chances(List<IntToLongFunction> columns, long[] hashes, int[] patterns, int[] sizes) {
        int rows = hashes.length;
        double[] products = new double[patterns.length];
        Arrays.fill(products, 1);
        double[] neighbours = new double[patterns.length];
        double[] oddsOfDiffering = new double[patterns.length];
        double mostInAll = 0;
        long[] values = new long[patterns.length];
        long[] others = new long[patterns.length];
        for (int j = 0; j < columns.size(); j++) {
            for (int p = 0; p < patterns.length; p++) {
                values[p] = hash(j, columns.get(j).applyAsLong(patterns[p]));
                others[p] = hashes[patterns[p]] - values[p];
            }
            int[] sameValue = rowsWithEqual(values, patterns, sizes);
            int[] sameOtherwise = rowsWithEqual(others, patterns, sizes);
            double near = 0;
            double odds = 0;
            for (int p = 0; p < patterns.length; p++) {
                int own = sizes[patterns[p]];
                double share = (sameValue[p] - own + 1.0) / (rows - own + 2.0);
                products[p] *= share;
                neighbours[p] += sameOtherwise[p] - own;
                oddsOfDiffering[p] += (1 - share) / share;
                near += (sameOtherwise[p] - own) * share;
                odds += 1 - share;
            }
            mostInAll = Math.max(mostInAll, near / odds / rows);
        }
        double mean =
                Math.max(Double.MIN_NORMAL, Arrays.stream(products).average().orElseThrow());
        double raised = Math.max(1, mostInAll / mean);
        Arrays.setAll(
                products, p -> Math.min(1, Math.max(raised * products[p], neighbours[p] / oddsOfDiffering[p] / rows)));
        return products;
    }

    private static int[] rowsWithEqual(long[] keys, int[] patterns, int[] sizes) {
        int[] first = firstEqual(keys);
        int[] rows = new int[keys.length];
        for (int p = 0; p < keys.length; p++) {
            rows[first[p]] += sizes[patterns[p]];
        }
        Arrays.setAll(first, p -> rows[first[p]]);
        return first;
    }

    /** For each column that is kept, a number for each row that is equal where the cells are. */
    private static List<IntToLongFunction> cells(Table table) {
        List<IntToLongFunction> columns = new ArrayList<>();
        for (Column column : table.columns()) {
            IntToLongFunction cells = column instanceof NumberColumn numbers
                    ? row -> Double.doubleToLongBits(numbers.get(row) + 0.0)
                    : column.asText().codes()::get;
            if (!couldNumberRows(column, cells)) {
                columns.add(cells);
            }
        }
        return columns;
    }

    private static boolean couldNumberRows(Column column, IntToLongFunction cells) {
        // Most columns soon show a fraction or a repeat, so longer stretches are tried only while none has.
        for (long stretch = 64; ; stretch *= 16) {
            long[] keys = new long[(int) Math.min(stretch, column.size())];
            if (column instanceof NumberColumn numbers
                    && IntStream.range(0, keys.length).anyMatch(row -> numbers.get(row) % 1 != 0)) {
                return false;
            }
            Arrays.setAll(keys, row -> hash(0, cells.applyAsLong(row)));
            int[] first = firstEqual(keys);
            if (IntStream.range(0, keys.length).anyMatch(row -> first[row] != row)) {
                return false;
            }
            if (stretch >= column.size()) {
                return true;
            }
        }
    }

    /** For each of these hashes, the first index that holds it; by open addressing, to spare boxing them. */
    private static int[] firstEqual(long[] keys) {
        int[] slots = new int[Integer.highestOneBit(Math.max(1, keys.length)) * 4];
        int[] first = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            int slot = (int) keys[i] & (slots.length - 1);
            while (slots[slot] != 0 && keys[slots[slot] - 1] != keys[i]) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = slots[slot] == 0 ? i + 1 : slots[slot];
            first[i] = slots[slot] - 1;
        }
        return first;
    }

    private static int[] sizes(int[] first) {
        int[] sizes = new int[first.length];
        for (int row : first) {
            sizes[row]++;
        }
        return sizes;
    }

    /** SplitMix64's finalizer. A row's hash is the sum over its cells, so that one cell can be taken out again. */
    private static long hash(int column, long cell) {
        long z = cell + (column + 1) * 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
