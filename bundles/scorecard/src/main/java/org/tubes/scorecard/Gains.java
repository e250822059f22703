package org.tubes.scorecard;

/** What a tube promises under one pull, to second order, with the start free to move. Sums are in the pull's units. */
final class Gains {
    /** 1 if the tube speaks for the pull's direction, and −1 if against it. */
    final double sign;

    final double totalSlope;
    final double perCurve;
    final double halfUnit;
    private final double ridge;

    /** {@code ridge} is that of a tube with one step. */
    Gains(Pull pull, int sign, double ridge) {
        this.sign = sign;
        totalSlope = Pull.slope(pull.total);
        perCurve = 1.0 / Math.max(1, Pull.curve(pull.total));
        halfUnit = pull.unit / 2;
        this.ridge = ridge / pull.unit;
    }

    double ridge(int steps) {
        return ridge * Shape.spread(steps);
    }

    /** From the sums of g·z, h·z and h·z² over the rows' levels z. A tube that points the wrong way loses. */
    double of(double gz, double hz, double hzz, int steps) {
        double mean = hz * perCurve;
        double slope = sign * (gz - totalSlope * mean);
        return halfUnit * slope * Math.abs(slope) / (hzz - hz * mean + ridge(steps));
    }
}
