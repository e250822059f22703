package org.tubes.model;

import java.util.BitSet;

/** A vertex of the unit cube. Its coordinates are the features, numbered from 0. */
public final class Point {
    private final BitSet ones;

    public Point(BitSet ones) {
        this.ones = (BitSet) ones.clone();
    }

    public boolean get(int feature) {
        return ones.get(feature);
    }

    /** Formula (1): in how many of these features the two points differ. */
    public int distance(Point other, int... features) {
        int distance = 0;
        for (int feature : features) {
            distance += get(feature) == other.get(feature) ? 0 : 1;
        }
        return distance;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Point point && ones.equals(point.ones);
    }

    @Override
    public int hashCode() {
        return ones.hashCode();
    }

    @Override
    public String toString() {
        return ones.toString();
    }
}
