package org.tubes.scorecard;

/** Puts one shape into a fit, moving only its own logits and the starts, along one direction. */
final class Trial {
    private static final int MAX_ROUNDS = 8;
    /** A Newton step that promises fewer nats than this is the last. */
    private static final double SETTLED = 0.3;

    private static final double LONGEST_STEP = 3;

    private final Fit fit;
    private final int index;
    private final Term term;
    /** A row's level in the term replaced, in the high four bits, and in the new one, in the low four. */
    private final byte[] cells;

    private final int oldSteps;
    private double offset;
    private double scale;

    private Trial(Fit fit, int index, Term term, byte[] cells, int oldSteps) {
        this.fit = fit;
        this.index = index;
        this.term = term;
        this.cells = cells;
        this.oldSteps = oldSteps;
    }

    static Fit adding(Fit fit, Shape shape, double[] direction, Prices prices) {
        Term term = Term.of(fit.sample, shape, direction);
        return new Trial(fit, fit.terms.size(), term, term.levels, 0).settled(prices);
    }

    static Fit replacing(Fit fit, int index, Shape shape, Prices prices) {
        Term old = fit.terms.get(index);
        Term term = Term.of(fit.sample, shape, old.logits);
        byte[] cells = new byte[term.levels.length];
        for (int row = 0; row < cells.length; row++) {
            cells[row] = (byte) (old.levels[row] << 4 | term.levels[row]);
        }
        Trial trial = new Trial(fit, index, term, cells, old.shape.steps());
        trial.scale = Math.sqrt((double) old.shape.steps() / shape.steps());
        trial.offset = old.meanLevel() - trial.scale * term.meanLevel();
        return trial.settled(prices);
    }

    private Fit settled(Prices prices) {
        int steps = term.shape.steps();
        Slopes slopes = Slopes.after(fit, term.logits, cells, shifts());
        for (int round = 1; ; round++) {
            Moments sums = slopes.moments(term.levels);
            double ridge = prices.ridge(term, scale);
            double slope = sums.centredSlope() - ridge * scale;
            double toScale = slope / (sums.centredCurve() + ridge);
            double toStart = sums.g() / (sums.h() + 1e-9);
            double toOffset = toStart - toScale * sums.meanLevel();
            double moved = term.reach() * Math.max(Math.abs(toOffset), Math.abs(toOffset + toScale * steps));
            // Far from the optimum a full step overshoots; shorter and shorter ones cannot cycle.
            double damping = Math.min(1, LONGEST_STEP * Math.sqrt(steps) * 2 / (1 + round) / moved);
            scale += damping * toScale;
            offset += damping * toOffset;
            if (round == MAX_ROUNDS || slope * toScale + sums.g() * toStart < 2 * SETTLED) {
                return applied();
            }
            slopes.move(fit, term.logits, cells, shifts());
        }
    }

    private Fit applied() {
        double[] direction = term.logits;
        double[][] factors = Slopes.factors(direction, shifts());
        double[] logits = new double[direction.length];
        double[] start = fit.start.clone();
        double[][] odds = fit.odds.clone();
        for (int k = 0; k < direction.length; k++) {
            if (direction[k] != 0) {
                // A logit of exactly 0 would mean that the class gets no points from the tube.
                logits[k] = direction[k] * (scale == 0 ? Term.FAINT : scale);
                start[k] += direction[k] * offset;
                odds[k] = odds[k].clone();
                Fit.multiply(odds[k], factors[k], cells, 0, cells.length);
            }
        }
        return new Fit(fit.sample, fit.termsWith(index, term.with(logits)), start, odds);
    }

    private double[] shifts() {
        int steps = term.shape.steps();
        double[] shifts = new double[(oldSteps << 4) + steps + 1];
        for (int old = 0; old <= oldSteps; old++) {
            for (int level = 0; level <= steps; level++) {
                shifts[old << 4 | level] = offset + scale * level - old;
            }
        }
        return shifts;
    }
}
