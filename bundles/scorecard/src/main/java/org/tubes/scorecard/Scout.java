package org.tubes.scorecard;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.tubes.api.Run;

/** Proposes shapes for a fit: a new one for a class, or a better one in place of a term. It changes nothing. */
final class Scout {
    private static final int SEED_ITEMS = 8;

    /** A proposal is shrunk a little less than the tube will be, so that rare exceptions get a trial. */
    private static final double BOLDNESS = 0.8;

    /** The part of a term that stays in the fit while its shape is revisited. */
    private static final double PART_LEFT = 0.4;

    private final Fit fit;
    private final Sample sample;
    private final Prices prices;
    private final Directions directions;
    private final Run run;

    /** A shape for one class, which it speaks for if {@code sign} is 1 and against if it is −1. */
    record Proposal(Climb.Found found, int k, int sign) {
        Fit triedIn(Fit fit, Prices prices) {
            return Trial.adding(fit, found.shape(), direction(fit.sample, k, sign), prices);
        }
    }

    Scout(Fit fit, Prices prices, Directions directions, Run run) {
        this.fit = fit;
        this.sample = fit.sample;
        this.prices = prices;
        this.directions = directions;
        this.run = run;
    }

    static double[] direction(Sample sample, int k, int sign) {
        double[] direction = new double[sample.classes];
        direction[k] = sign;
        return direction;
    }

    /** The tube, of any steps, that promises the most. */
    Proposal bestTube(int k, int maxItems, SplittableRandom random) {
        int sign = random.nextBoolean() ? 1 : -1;
        return tubes(k, sign, -sign, maxItems, Shape.MAX_STEPS, random).stream()
                .max(Comparator.comparingDouble(proposal -> proposal.found.worth()))
                .orElseThrow();
    }

    /** The tube of one step whose threshold matters the most. */
    Proposal sharpestTube(int k, int maxItems, SplittableRandom random) {
        return tubes(k, random.nextBoolean() ? 1 : -1, 1, maxItems, 1, random).stream()
                .max(Comparator.comparingDouble(proposal -> proposal.found.edge()))
                .orElseThrow();
    }

    /** One tube grown from its best single item, and one from a seed of the paper's iteration. */
    private List<Proposal> tubes(
            int k, int grownSign, int seededSign, int maxItems, int maxSteps, SplittableRandom random) {
        Pull pull = new Pull(Slopes.ofClass(fit, k), random.nextInt(sample.rows));
        SplittableRandom centres = random.split();
        return sample.workers.map(2, i -> {
            int sign = i == 0 ? grownSign : seededSign;
            boolean[] barred = directions.barred(direction(sample, k, sign));
            Climb climb = new Climb(
                    sample.cube, pull, new Gains(pull, sign, BOLDNESS * prices.tubeRidge()), prices, 0, barred);
            Climb.Found found = i == 0
                    ? climb.from(Shape.EMPTY, maxItems, maxSteps, 1)
                    : new Seeds(sample.cube, pull, sign, run)
                            .draw(Math.min(maxItems, SEED_ITEMS), barred, centres)
                            .map(seed -> climb.from(seed, maxItems, maxSteps, maxSteps == 1 ? 1 : 0))
                            .orElse(Climb.Found.NOTHING);
            return new Proposal(found, k, sign);
        });
    }

    /**
     * Climbs from a term's shape, against the other terms. The likelihood is expanded between the fit without the term,
     * where the expansion says little about a strong tube, and the fit with it, where any change looks free.
     */
    Shape better(Term term, int maxItems, int turn) {
        double reach = term.reach();
        double[] direction = new double[term.logits.length];
        double squares = 0;
        for (int k = 0; k < direction.length; k++) {
            direction[k] = term.logits[k] / reach;
            squares += direction[k] * direction[k];
        }
        double[] shifts = new double[term.shape.steps() + 1];
        Slopes slopes = Slopes.after(fit, direction, term.levels, shifts);
        double mean = slopes.moments(term.levels).meanLevel();
        double[] left = new double[Shape.MAX_STEPS + 1];
        for (int level = 0; level < shifts.length; level++) {
            left[level] = PART_LEFT * reach * (level - mean);
            shifts[level] = left[level] - reach * (level - mean);
        }
        slopes.move(fit, direction, term.levels, shifts);
        for (int row = 0; row < slopes.slope.length; row++) {
            slopes.slope[row] += slopes.curve[row] * left[term.levels[row] & Shape.MAX_STEPS];
        }
        Pull pull = new Pull(slopes, turn);
        double ridge = squares * BOLDNESS * prices.ridge(term.shape, reach) / Shape.spread(term.shape.steps());
        return new Climb(
                        sample.cube,
                        pull,
                        new Gains(pull, 1, ridge),
                        prices,
                        prices.surcharge(),
                        directions.barred(direction))
                .from(term.shape, maxItems, Shape.MAX_STEPS, 0)
                .shape();
    }
}
