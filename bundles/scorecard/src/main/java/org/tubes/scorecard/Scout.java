package org.tubes.scorecard;

import java.util.List;
import java.util.SplittableRandom;
import org.tubes.api.Run;

/** Proposes shapes: a new one for a class, or a better one in place of a term. It changes nothing. */
final class Scout {
    private static final int SEED_ITEMS = 8;

    private final Fit fit;
    private final Prices prices;
    private final Directions directions;
    private final Run run;

    /** A shape, the direction of its logits, and the gain that it promises. */
    static final class Proposal {
        final Shape shape;
        final double[] direction;
        final double worth;

        Proposal(Climb.Found found, double[] direction) {
            this.shape = found.shape();
            this.direction = direction;
            this.worth = found.worth();
        }
    }

    Scout(Fit fit, Prices prices, Directions directions, Run run) {
        this.fit = fit;
        this.prices = prices;
        this.directions = directions;
        this.run = run;
    }

    /** The best of a tube grown from its best single item, and of tubes from the paper's iteration. */
    Proposal newTube(int k, int maxItems, SplittableRandom random) {
        Pull pull = new Pull(Slopes.ofClass(fit, k), random.nextInt(fit.sample.rows));
        int first = random.nextBoolean() ? 1 : -1;
        long seed = random.nextLong();
        List<Proposal> proposals = fit.sample.workers.map(1 + (int) Tuning.seeds, i -> {
            int sign = i % 2 == 0 ? first : -first;
            double[] direction = new double[fit.sample.classes];
            direction[k] = sign;
            boolean[] barred = directions.barred(direction);
            Climb climb = new Climb(fit.sample.cube, pull, new Gains(pull, prices, sign, Tuning.sr), barred, maxItems);
            Climb.Found found = i == 0
                    ? climb.from(Shape.EMPTY, (int) Tuning.patience + 1)
                    : new Seeds(fit.sample.cube, pull, sign, run)
                            .draw(Math.min(maxItems, SEED_ITEMS), barred, new SplittableRandom(seed + i))
                            .map(shape -> climb.from(shape, (int) Tuning.patience))
                            .orElse(Climb.Found.NOTHING);
            return new Proposal(found, direction);
        });
        Proposal best = proposals.get(0);
        for (Proposal proposal : proposals) {
            best = proposal.worth > best.worth ? proposal : best;
        }
        return best;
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
            left[level] = Tuning.theta * reach * (level - mean);
            shifts[level] = left[level] - reach * (level - mean);
        }
        slopes.move(fit, direction, term.levels, shifts);
        for (int row = 0; row < slopes.slope.length; row++) {
            slopes.slope[row] += slopes.curve[row] * left[term.levels[row] & Shape.MAX_STEPS];
        }
        Pull pull = new Pull(slopes, turn);
        Gains gains = new Gains(pull, prices, 1, squares * Tuning.sr);
        return new Climb(fit.sample.cube, pull, gains, directions.barred(direction), maxItems)
                .from(term.shape, (int) Tuning.patience)
                .shape();
    }
}
