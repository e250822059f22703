package org.tubes.recognizer;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A whole number that depends on the region of one column alone: a line, its points, or 1 for meeting an item. */
final class Lookup {
    final int column;
    private final int[] byRegion;

    Lookup(int column, int[] byRegion) {
        this.column = column;
        this.byRegion = byRegion;
    }

    int at(int[] point) {
        return byRegion[point[column]];
    }

    int in(int region) {
        return byRegion[region];
    }

    Lookup map(IntUnaryOperator function) {
        return new Lookup(column, Arrays.stream(byRegion).map(function).toArray());
    }

    boolean isZero() {
        return Arrays.stream(byRegion).allMatch(value -> value == 0);
    }

    /** Adds the number of each row of a page to its sum. */
    void addTo(int[] sums, Page page) {
        int[] regions = page.regions(column);
        for (int row = 0; row < page.size(); row++) {
            sums[row] += byRegion[regions[row]];
        }
    }
}
