package org.tubes.checklist;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The candidates as the search reads them, with the rows and the constraints. Safe across threads. */
final class Problem {
    /** What trying one item costs beyond the words that it reads. */
    static final int OVERHEAD = 6;

    final Side positives;
    final Side negatives;
    final Objective objective;
    final long[][] bits;
    final int[] opposite;
    /** For each candidate, its column's place among those that must be used, or {@link Candidates#NONE}. */
    final int[] requirement;

    final int requirements;
    final int required;
    final int maxItems;
    /** The candidates that are not required, from the worst alone to the best. */
    final int[] pool;

    Problem(Candidates candidates, SortedRows rows, List<String> requiredColumns, int maxItems) {
        positives = rows.positives();
        negatives = rows.negatives();
        objective = rows.objective();
        bits = candidates.bits();
        opposite = candidates.opposites();
        requirement = IntStream.range(0, bits.length)
                .map(i -> requiredColumns.indexOf(candidates.condition(i).column()))
                .toArray();
        requirements = requiredColumns.size();
        required = candidates.required();
        this.maxItems = Math.min(maxItems, bits.length);
        double positiveTotal = positives.total();
        double negativeTotal = negatives.total();
        double[] strikes = Arrays.stream(bits)
                .mapToDouble(item -> positives.struck(item) / positiveTotal + negatives.struck(item) / negativeTotal)
                .toArray();
        pool = IntStream.range(required, bits.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -strikes[i]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The work of trying one item. */
    long work() {
        return (long) positives.work() + negatives.work() + OVERHEAD;
    }

    int[] requiredItems() {
        return IntStream.range(0, required).toArray();
    }

    /** Whether a candidate may join the first {@code count} of these items. */
    boolean fits(int candidate, int[] items, int count) {
        for (int i = 0; i < count; i++) {
            if (items[i] == candidate || items[i] == opposite[candidate]) {
                return false;
            }
        }
        return true;
    }

    /** Those of {@code among} from {@code from} on that may join these items, in order. */
    int[] fitting(int[] among, int from, int[] items) {
        int[] fitting = new int[among.length - from];
        int count = 0;
        for (int i = from; i < among.length; i++) {
            if (fits(among[i], items, items.length)) {
                fitting[count++] = among[i];
            }
        }
        return Arrays.copyOf(fitting, count);
    }

    /** The first required column that none of the first {@code count} items uses, or {@link Candidates#NONE}. */
    int unusedRequirement(int[] items, int count) {
        for (int column = 0; column < requirements; column++) {
            int i = 0;
            while (i < count && requirement[items[i]] != column) {
                i++;
            }
            if (i == count) {
                return column;
            }
        }
        return Candidates.NONE;
    }

    /** Moves a required column's candidates to the front of the first {@code count}, keeping order, and counts them. */
    int toFront(int[] among, int count, int column) {
        int front = 0;
        for (int i = 0; i < count; i++) {
            int candidate = among[i];
            if (requirement[candidate] == column) {
                System.arraycopy(among, front, among, front + 1, i - front);
                among[front++] = candidate;
            }
        }
        return front;
    }

    static int[] plus(int[] items, int item) {
        int[] more = Arrays.copyOf(items, items.length + 1);
        more[items.length] = item;
        return more;
    }
}
