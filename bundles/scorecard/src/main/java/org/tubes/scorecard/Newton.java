package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.List;

/** Refits all logits by Newton steps, one class at a time, and decides which classes each tube gives points to. */
final class Newton {
    /** As {@code offerFrom}: no term is offered to further classes. */
    static final int NO_OFFERS = Integer.MAX_VALUE;

    private static final double SETTLED = 0.5;
    /** A step this short cannot overshoot much, so it is taken unchecked. */
    private static final double SAFE_STEP = 0.7;

    private final Prices prices;
    private final double share;
    private Fit fit;
    private double[] losses;
    private double promised;

    /** A class loses its logit in a term that has others, unless the logit earns {@code share}. */
    Newton(Fit fit, Prices prices, double share) {
        this.fit = fit;
        this.prices = prices;
        this.share = share;
        losses = new double[fit.terms.size()];
    }

    Newton(Fit fit, Prices prices) {
        this(fit, prices, prices.share());
    }

    Fit fit() {
        return fit;
    }

    /** An estimate, from the last sweep, of what the posterior would lose without a term. */
    double loss(int term) {
        return losses[term];
    }

    /** Sweeps over the classes until little is gained. The first sweep offers terms from {@code offerFrom} on. */
    Newton settle(int sweeps, int offerFrom) {
        for (int sweep = 0; sweep < sweeps && (sweep == 0 || promised > SETTLED); sweep++) {
            losses = new double[fit.terms.size()];
            promised = 0;
            for (int k = fit.sample.firstScoredClass(); k < fit.sample.classes; k++) {
                step(k, sweep == 0 ? offerFrom : NO_OFFERS, true);
            }
        }
        return this;
    }

    /** Refits class {@code k}, which has just gained the last term, and the other classes that would gain from it. */
    Newton spread(int k) {
        step(k, NO_OFFERS, true);
        for (int other = fit.sample.firstScoredClass(); other < fit.sample.classes; other++) {
            if (other != k) {
                step(other, fit.terms.size() - 1, false);
            }
        }
        return this;
    }

    private void step(int k, int offerFrom, boolean always) {
        Slopes slopes = Slopes.ofClass(fit, k);
        List<Integer> used = new ArrayList<>();
        List<Term> terms = new ArrayList<>();
        boolean taken = false;
        for (int t = 0; t < fit.terms.size(); t++) {
            Term term = fit.terms.get(t);
            boolean takes = term.logits[k] == 0
                    && t >= offerFrom
                    && slopes.moments(term.levels).gain(prices.ridge(term.shape.steps())) > share * Tuning.lenient;
            if (takes || term.logits[k] != 0) {
                used.add(t);
                terms.add(term);
            }
            taken |= takes;
        }
        if (always || taken) {
            Quadratic local = new Quadratic(slopes, terms, k, fit.start[k], prices);
            double lost = dropIdle(local, terms, k);
            for (int j = 0; j < used.size(); j++) {
                losses[used.get(j)] += local.loss(j + 1);
            }
            promised += Math.max(0, local.promised() - lost);
            if (local.promised() > 0.02 || lost > 0) {
                moveTo(local, used, k, lost);
            }
        }
    }

    /** Forces to 0, weakest first, the logits that do not earn their price, and returns what that loses. */
    private double dropIdle(Quadratic local, List<Term> terms, int k) {
        double lost = 0;
        while (true) {
            int weakest = 0;
            double least = share;
            for (int j = 1; j <= terms.size(); j++) {
                Term term = terms.get(j - 1);
                boolean hasOthers = term.classesScored() > (term.logits[k] == 0 ? 0 : 1);
                if (hasOthers && local.peak(j) != 0 && local.loss(j) < least) {
                    least = local.loss(j);
                    weakest = j;
                }
            }
            if (weakest == 0) {
                return lost;
            }
            local.force(weakest);
            lost += least;
        }
    }

    private void moveTo(Quadratic local, List<Integer> used, int k, double lost) {
        for (double part = 1; part > 0.05; part /= 3) {
            double[] start = fit.start.clone();
            start[k] += part * (local.peak(0) - start[k]);
            double longest = Math.abs(start[k] - fit.start[k]) / 3;
            List<Term> terms = new ArrayList<>(fit.terms);
            for (int j = 0; j < used.size(); j++) {
                Term term = terms.get(used.get(j));
                double[] logits = term.logits.clone();
                logits[k] = part * local.peak(j + 1) + (1 - part) * logits[k];
                logits[k] = logits[k] == 0 && term.classesScored() == 1 ? term.logits[k] : logits[k];
                longest = Math.max(longest, Math.abs(logits[k] - term.logits[k]) * Math.sqrt(term.shape.steps()));
                terms.set(used.get(j), term.with(logits));
            }
            Fit moved = fit.withClass(k, terms, start);
            if (longest < SAFE_STEP || prices.posterior(moved) > prices.posterior(fit) - lost - SETTLED) {
                fit = moved;
                return;
            }
        }
    }
}
