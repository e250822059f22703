package org.tubes.scorecard;

import java.util.Arrays;

/** What each part of a model must earn, in nats of log-likelihood, to be kept; and how hard its logits are shrunk. */
final class Prices {
    private static final double USUAL_DOUBT = 0.15;
    private static final double MOST_DOUBT = 0.4;
    private static final double USUAL_ROWS = 600;

    private final Items items;
    private final double factor;
    private final double[] ofFeature;
    private final double[] ridges = new double[Shape.MAX_STEPS + 2];

    /**
     * Prices for improving this fit.
     *
     * @param lengths see {@link Priors#lengths}
     * @param factor multiplies every price
     * @param stiffness multiplies the ridge
     */
    Prices(Fit fit, double[] lengths, double factor, double stiffness) {
        Sample sample = fit.sample;
        this.items = sample.items;
        this.factor = factor * Tuning.lam;
        // On a large table almost anything is significant, so an item must also remove a share of the loss.
        double floor = -fit.logLikelihood() * Tuning.floor;
        ofFeature = new double[lengths.length];
        Arrays.setAll(ofFeature, feature -> this.factor * Math.max(lengths[feature] / 2, floor));
        // Noisy classes and few rows call for more shrinkage; a clean concept needs its rare exceptions fitted.
        double ridge = stiffness
                * Tuning.ridge
                * Math.pow(Math.min(MOST_DOUBT, fit.doubt()) / USUAL_DOUBT, Tuning.rnoise)
                * Math.pow(sample.rows / USUAL_ROWS, -Tuning.rn)
                * Math.pow(sample.classes - 1, -Tuning.rk);
        Arrays.setAll(ridges, steps -> ridge * Math.pow(steps, Tuning.rpow));
    }

    double item(int feature) {
        return ofFeature[feature];
    }

    /** The price of a tube before its items. */
    double frame(int steps) {
        return factor * (Tuning.base + (steps > 1 ? Tuning.grade : 0));
    }

    double items(Shape shape) {
        double price = 0;
        for (int item : shape.features) {
            int feature = items.nearest(item);
            price += feature == Items.GIVEN ? 0 : ofFeature[feature];
        }
        return price;
    }

    double of(Shape shape) {
        return frame(shape.steps()) + items(shape);
    }

    double of(Term term) {
        return of(term.shape) + share() * (term.classesScored() - 1);
    }

    /** The price of giving a tube's points to one more class. */
    double share() {
        return factor * Tuning.share;
    }

    /** The precision of the normal prior on the logits of one step. */
    double ridge(int steps) {
        return ridges[steps];
    }

    /** Minus the log of that prior. */
    double shrinkage(Term term) {
        double squares = 0;
        for (double logit : term.logits) {
            squares += logit * logit;
        }
        return ridge(term.shape.steps()) * squares / 2;
    }

    double posterior(Fit fit) {
        double sum = fit.logLikelihood();
        for (Term term : fit.terms) {
            sum -= shrinkage(term);
        }
        return sum;
    }

    /** What the search maximises. */
    double worth(Fit fit) {
        double worth = posterior(fit);
        for (Term term : fit.terms) {
            worth -= of(term);
        }
        return worth;
    }
}
