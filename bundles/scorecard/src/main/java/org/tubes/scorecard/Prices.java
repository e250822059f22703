package org.tubes.scorecard;

/**
 * What each part of a model must earn, in nats of log-likelihood, to be kept, and how hard its logits are shrunk. Both
 * follow the fit: noisy classes call for caution, while a clean concept needs its rare exceptions fitted.
 */
final class Prices {
    private static final double USUAL_DOUBT = 0.15;
    private static final double MOST_DOUBT = 0.4;

    /** A single item pays this share of the information that names it. Many weak ones, shrunk, predict well. */
    private static final double SINGLE_SHARE = 0.16;

    /** An item in a tube pays all of that information, less this much because the order of items says nothing. */
    private static final double ORDER_REFUND = 1.7;

    /** At the usual doubt, an item in a tube pays this much more, since it is chosen among more possibilities. */
    private static final double SURCHARGE = 1.2;

    private static final double TUBE = 0.5;
    private static final double RAMP = 1;
    private static final double FURTHER_CLASS = 0.4;

    /** On a large table almost anything is significant, so an item must also remove this share of the loss. */
    private static final double SHARE_OF_LOSS = 0.0007;

    /** How often pure noise may pass for a first item. */
    private static final double FALSE_ALARMS = 0.03;

    // The prior on a logit is Student's t, whose long tails leave strong tubes almost unshrunk.
    private static final double SINGLE_RIDGE = 4;
    private static final double SINGLE_FREEDOM = 10;
    private static final double TUBE_RIDGE = 2.2;
    private static final double TUBE_FREEDOM = 3;

    /** With fewer rows than this for each class, the full prior would outweigh a whole class. */
    private static final double FEW_ROWS = 25;

    private final Sample sample;
    private final double factor;
    private final double floor;
    private final double item;
    private final double surcharge;
    private final double singleRidge;
    private final double tubeRidge;

    /**
     * Prices for improving this fit.
     *
     * @param factor multiplies every price
     * @param stiffness multiplies every ridge
     * @param singles whether single items are an alternative to tubes
     */
    Prices(Fit fit, double factor, double stiffness, boolean singles) {
        sample = fit.sample;
        this.factor = factor;
        double noise = Math.min(MOST_DOUBT, fit.doubt()) / USUAL_DOUBT;
        floor = -fit.logLikelihood() * SHARE_OF_LOSS;
        item = factor * Math.max(Math.max(1, Math.log(2 * sample.tests) - ORDER_REFUND), 2 * floor);
        surcharge = singles ? factor * SURCHARGE * Math.pow(noise, 1.5) : 0;
        double scale =
                stiffness * Math.pow(sample.classes - 1, -0.2) * Math.min(1, sample.rows / (FEW_ROWS * sample.classes));
        singleRidge = scale * SINGLE_RIDGE * Math.pow(noise, 0.6);
        tubeRidge = scale * TUBE_RIDGE * noise;
    }

    double single(int feature) {
        return feature == Items.GIVEN ? 0 : factor * Math.max(SINGLE_SHARE * sample.lengths[feature], floor);
    }

    /** The price of a tube, without the surcharge. */
    double tube(int size, int steps) {
        return size * item + factor * (TUBE + (steps > 1 ? RAMP : 0));
    }

    /** For each item of a tube. */
    double surcharge() {
        return surcharge;
    }

    double of(Shape shape) {
        return shape.size() == 1
                ? single(sample.items.nearest(shape.features[0]))
                : tube(shape.size(), shape.steps()) + surcharge * shape.size();
    }

    double of(Term term) {
        return of(term.shape) + share() * (term.classesScored() - 1);
    }

    /** The price of giving a tube's points to one more class. */
    double share() {
        return factor * FURTHER_CLASS;
    }

    /** What a single item must earn to be more than the best of many chance results. */
    double chance() {
        // About half the χ² of one degree of freedom whose tail is e to the minus nats.
        double nats = Math.log(sample.tests * (sample.classes - sample.firstScoredClass()) / FALSE_ALARMS);
        return factor * (nats - Math.log(Math.PI * nats) / 2);
    }

    double singleRidge() {
        return singleRidge;
    }

    /** For one step; see {@link Shape#spread}. */
    double tubeRidge() {
        return tubeRidge;
    }

    /** The precision of the normal prior that has the slope of the real one at this logit. */
    double ridge(Shape shape, double logit) {
        double ridge = shape.size() == 1 ? singleRidge : tubeRidge * Shape.spread(shape.steps());
        return ridge / (1 + ridge * logit * logit / freedom(shape));
    }

    /** The precision along a term's logits, once they are multiplied by {@code scale}. */
    double ridge(Term term, double scale) {
        double sum = 0;
        for (double logit : term.logits) {
            sum += logit * logit * ridge(term.shape, logit * scale);
        }
        return sum;
    }

    private static double freedom(Shape shape) {
        return shape.size() == 1 ? SINGLE_FREEDOM : TUBE_FREEDOM;
    }

    double posterior(Fit fit) {
        double sum = fit.logLikelihood();
        for (Term term : fit.terms) {
            double scale = ridge(term.shape, 0) / freedom(term.shape);
            double product = 1;
            for (double logit : term.logits) {
                product = Math.min(1e300, product * (1 + scale * logit * logit));
            }
            sum -= freedom(term.shape) / 2 * Math.log(product);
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
