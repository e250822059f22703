package org.tubes.scorecard;

import java.util.Arrays;

/**
 * A tube of the cube with a ramp: a row's level is 0 up to {@code low} features met, and then rises by one with each
 * feature up to {@code high}. With {@code high = low + 1} it is the paper's tube.
 */
final class Shape {
    /** Levels must fit in four bits. */
    static final int MAX_STEPS = 15;

    /** No features yet. Its ramp is such that adding a feature, with the threshold raised, gives "1 of 1". */
    static final Shape EMPTY = new Shape(new int[0], -1, 0);

    final int[] features;
    final int low;
    final int high;

    Shape(int[] features, int low, int high) {
        this.features = features;
        this.low = low;
        this.high = high;
    }

    static Shape single(int feature) {
        return new Shape(new int[] {feature}, 0, 1);
    }

    /** How much tighter the prior on each step's logit is in a ramp of this many steps. */
    static double spread(int steps) {
        return Math.sqrt(steps);
    }

    int size() {
        return features.length;
    }

    int steps() {
        return high - low;
    }

    Shape adding(int feature, int newLow, int newHigh) {
        int[] more = Arrays.copyOf(features, features.length + 1);
        more[features.length] = feature;
        return new Shape(more, newLow, newHigh);
    }

    Shape dropping(int index, int newLow, int newHigh) {
        int[] fewer = Arrays.copyOf(features, features.length - 1);
        System.arraycopy(features, index + 1, fewer, index, fewer.length - index);
        return new Shape(fewer, newLow, newHigh);
    }

    Shape replacing(int index, int feature) {
        int[] changed = features.clone();
        changed[index] = feature;
        return new Shape(changed, low, high);
    }

    boolean has(int feature) {
        return Arrays.stream(features).anyMatch(own -> own == feature);
    }

    boolean sameAs(Shape other) {
        int[] mine = features.clone();
        int[] theirs = other.features.clone();
        Arrays.sort(mine);
        Arrays.sort(theirs);
        return low == other.low && high == other.high && Arrays.equals(mine, theirs);
    }
}
