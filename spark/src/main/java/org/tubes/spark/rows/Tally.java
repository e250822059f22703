package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.XXH64;

/**
 * The rows of each different value, in bounded memory. Past {@link #EXACT} values it keeps a sample of them, chosen by
 * their hashes, so that the counts of those kept stay exact and nothing depends on how the rows were split.
 */
final class Tally<K extends Serializable> implements Serializable {
    static final int EXACT = 1 << 16;

    private static final long serialVersionUID = 1L;
    private static final int SAMPLED = 1 << 13;

    /** For each value kept, its rows and the first of them. */
    private final HashMap<K, long[]> kept = new HashMap<>();

    /** One value in 2 to this power is kept. */
    private int thinning;

    private long present;
    private long commonest;

    void add(K value, long rows, long firstRow) {
        present += rows;
        keep(value, rows, firstRow);
    }

    /** Adds a tally whose rows come after {@code rowsBefore} others. */
    void add(Tally<K> later, long rowsBefore) {
        present += later.present;
        commonest = Math.max(commonest, later.commonest);
        thin(Math.max(thinning, later.thinning));
        later.kept.forEach((value, entry) -> keep(value, entry[0], rowsBefore + entry[1]));
    }

    private void keep(K value, long rows, long firstRow) {
        commonest = Math.max(commonest, rows);
        if (chosen(value)) {
            long[] entry = kept.get(value);
            if (entry == null) {
                kept.put(value, new long[] {rows, firstRow});
            } else {
                entry[0] += rows;
                commonest = Math.max(commonest, entry[0]);
            }
            while (kept.size() > (exact() ? EXACT : SAMPLED)) {
                thin(thinning + 1);
            }
        }
    }

    private void thin(int to) {
        if (to > thinning) {
            thinning = to;
            kept.keySet().removeIf(value -> !chosen(value));
        }
    }

    private boolean chosen(K value) {
        return exact() || Long.numberOfLeadingZeros(XXH64.hashInt(value.hashCode(), 0)) >= thinning;
    }

    boolean exact() {
        return thinning == 0;
    }

    /** The values kept, in the order met. */
    List<K> values() {
        return kept.keySet().stream()
                .sorted(Comparator.comparingLong(this::firstRow))
                .toList();
    }

    long rows(K value) {
        return Objects.requireNonNull(kept.get(value))[0];
    }

    long firstRow(K value) {
        return Objects.requireNonNull(kept.get(value))[1];
    }

    long present() {
        return present;
    }

    /** The number of different values; an estimate, within a few percent, unless {@link #exact}. */
    long different() {
        return (long) kept.size() << thinning;
    }

    /** The rows of the commonest value; a lower bound unless {@link #exact}. */
    long commonest() {
        return commonest;
    }
}
