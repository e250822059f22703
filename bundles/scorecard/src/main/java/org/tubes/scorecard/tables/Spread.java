package org.tubes.scorecard.tables;

import org.tubes.scorecard.T;

/**
 * The typical variance of a family of effects, such as all columns' slopes. Each member has a variance of its own around
 * it, which makes the prior long-tailed. Both follow the marginal likelihood, by MacKay's updates.
 */
final class Spread {
    private final double freedom;
    private final double prior;
    private double typical;
    private double squares;
    private double explained;

    Spread(double typical, double freedom) {
        this.typical = typical;
        this.freedom = freedom;
        prior = typical;
    }

    double typical() {
        return typical;
    }

    /** A member's next variance, given its last, its squared estimate and the degrees of freedom that that took. */
    double next(double variance, double square, double used) {
        squares += square * typical / variance;
        explained += used;
        return (square + freedom * typical) / (used + freedom);
    }

    /** Updates the typical variance from the members seen since the last call. */
    void pool() {
        typical = (squares + T.hyper * prior) / (explained + T.hyper);
        squares = 0;
        explained = 0;
    }
}
