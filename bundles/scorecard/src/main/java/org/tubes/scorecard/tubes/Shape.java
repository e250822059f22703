package org.tubes.scorecard.tubes;

/**
 * A tube under search: at least {@code atLeast} of some features of the cube.
 *
 * @param sign 1 if it is to raise the risk, and −1 if it is to lower it
 * @param gain about what it adds to the log-likelihood
 */
@SuppressWarnings("ArrayRecordComponent") // No one changes or compares the items.
record Shape(int[] items, int atLeast, int sign, double gain) {
    /** Loses to any tube. */
    static final Shape NONE = new Shape(new int[0], 0, 1, Double.NEGATIVE_INFINITY);

    /** The gain less the price. */
    double worth(double perItem) {
        return gain - items.length * perItem;
    }
}
