package org.tubes.api.figures;

/** A figure with the ends of its interval. */
public record Estimate(double value, double low, double high) {
    /** The confidence of every interval. */
    public static final double CONFIDENCE = 0.95;

    /** A figure that does not exist, such as the precision of a class that was never answered. */
    public static final Estimate NONE = new Estimate(Double.NaN, Double.NaN, Double.NaN);
}
