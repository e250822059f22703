package org.tubes.scorecard;

/** Sums over rows of the slope g and the curvature h, alone and times the level z of a tube. */
record Moments(double g, double h, double gz, double hz, double hzz) {
    /** A level as a double: this look-up is faster than the conversion. */
    static final double[] LEVELS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

    /** The slope along the level, once the start has moved to make up for its mean. */
    double centredSlope() {
        return gz - g * meanLevel();
    }

    double centredCurve() {
        return Math.max(0, hzz - hz * meanLevel());
    }

    double meanLevel() {
        return h > 0 ? hz / h : 0;
    }

    /** What one Newton step on the tube's logit promises. */
    double gain(double ridge) {
        return centredSlope() * centredSlope() / (centredCurve() + ridge) / 2;
    }
}
