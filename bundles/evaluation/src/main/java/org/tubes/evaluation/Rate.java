package org.tubes.evaluation;

/** {@code hits} out of {@code of}. */
public record Rate(long hits, long of) {
    /** The confidence of every interval. */
    public static final double CONFIDENCE = 0.95;

    /** The ends of a confidence interval. */
    public record Interval(double low, double high) {}

    /** NaN when there is nothing to count. */
    public double value() {
        return (double) hits / of;
    }

    /** The exact (Clopper-Pearson) interval; from 0 to 1 when there is nothing to count. */
    public Interval interval() {
        return interval(1);
    }

    /** The interval when every row was counted {@code repeats} times, which makes it no narrower. */
    public Interval interval(int repeats) {
        return Binomial.interval((double) hits / repeats, (double) of / repeats, CONFIDENCE);
    }
}
