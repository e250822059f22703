package org.tubes.evaluation;

import org.apache.commons.statistics.distribution.BetaDistribution;

/** Exact binomial tails, through the beta distribution so that counts may be large or fractional. */
final class Binomial {
    private Binomial() {}

    /** The chance of at most {@code hits} in {@code trials}. */
    static double atMost(double hits, double trials, double chance) {
        return hits >= trials ? 1 : BetaDistribution.of(hits + 1, trials - hits).survivalProbability(chance);
    }

    static Rate.Interval interval(double hits, double trials, double confidence) {
        double tail = (1 - confidence) / 2;
        return new Rate.Interval(
                hits <= 0 ? 0 : BetaDistribution.of(hits, trials - hits + 1).inverseCumulativeProbability(tail),
                hits >= trials
                        ? 1
                        : BetaDistribution.of(hits + 1, trials - hits).inverseSurvivalProbability(tail));
    }
}
