package org.tubes.checklist;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A checklist over candidate numbers, with the weight of its mistakes.
 *
 * @param items ascending
 */
@SuppressWarnings("ArrayRecordComponent") // read in hot loops; never changed or compared by equals
record Pick(int[] items, int atLeast, double misses, double alarms) {
    int size() {
        return items.length;
    }

    boolean same(Pick other) {
        return atLeast == other.atLeast && Arrays.equals(items, other.items);
    }

    /** The items but those at these positions. */
    int[] without(int first, int second) {
        return IntStream.range(0, items.length)
                .filter(i -> i != first && i != second)
                .map(i -> items[i])
                .toArray();
    }
}
