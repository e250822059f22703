package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Refits all logits by Newton steps, one class at a time. The curvature also tells which classes a tube should give
 * points to, and which single items the model can do without.
 */
final class Newton {
    /** As {@code offerFrom}: no term is offered to further classes. */
    static final int NO_OFFERS = Integer.MAX_VALUE;

    private static final double SETTLED = 0.5;
    private static final int MOST_SWEEPS = 6;
    /** A step this short cannot overshoot much, so it is taken unchecked. */
    private static final double SAFE_STEP = 0.7;

    private final Prices prices;
    private final double share;
    private final List<Quadratic> locals = new ArrayList<>();
    private Fit fit;
    private double[] losses = {};
    private double promised;
    /** Whether a step had to be shortened, so that its quadratic does not describe the fit. */
    private boolean overshot;

    /** A class loses its logit in a term that has others, unless the logit earns {@code share}. */
    Newton(Fit fit, Prices prices, double share) {
        this.fit = fit;
        this.prices = prices;
        this.share = share;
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
        for (int sweep = 0;
                sweep == 0 || (sweep < sweeps && promised > SETTLED) || (sweep < MOST_SWEEPS && overshot);
                sweep++) {
            overshot = false;
            locals.clear();
            promised = 0;
            for (int k = fit.sample.firstScoredClass(); k < fit.sample.classes; k++) {
                step(k, sweep == 0 ? offerFrom : NO_OFFERS);
            }
        }
        losses = new double[fit.terms.size()];
        Arrays.setAll(losses, this::wald);
        return this;
    }

    private double wald(int term) {
        double loss = 0;
        for (Quadratic local : locals) {
            loss += local.loss(term);
        }
        return loss;
    }

    /** After {@link #settle}: drops, weakest first, the one-item terms that are barred, or earn less than their price or {@code least}. */
    Newton dropSingles(Directions directions, double least) {
        boolean[] gone = new boolean[fit.terms.size()];
        double[] costs = fit.terms.stream()
                .mapToDouble(term -> Math.max(least, prices.of(term)))
                .toArray();
        int count = 0;
        for (int weakest = weakest(gone, costs, directions); weakest >= 0; weakest = weakest(gone, costs, directions)) {
            for (Quadratic local : locals) {
                local.force(weakest);
            }
            gone[weakest] = true;
            count++;
        }
        if (count > 0) {
            rebuild(gone);
        }
        return this;
    }

    private int weakest(boolean[] gone, double[] costs, Directions directions) {
        int weakest = -1;
        double least = 1;
        for (int t = 0; t < gone.length; t++) {
            if (!gone[t] && fit.terms.get(t).shape.size() == 1) {
                double earned = directions.any() && !directions.allow(atPeak(t)) ? -1 : wald(t) / costs[t];
                if (earned < least) {
                    least = earned;
                    weakest = t;
                }
            }
        }
        return weakest;
    }

    private Term atPeak(int t) {
        int first = fit.sample.firstScoredClass();
        double[] logits = new double[fit.sample.classes];
        Arrays.setAll(logits, k -> k < first ? 0 : locals.get(k - first).logit(t));
        return fit.terms.get(t).with(logits);
    }

    private void rebuild(boolean[] gone) {
        List<Term> terms = new ArrayList<>();
        double[] start = fit.start.clone();
        for (int t = 0; t < gone.length; t++) {
            Term term = atPeak(t);
            if (term.classesScored() > 0) {
                losses[terms.size()] = wald(t);
                terms.add(term);
            }
        }
        int first = fit.sample.firstScoredClass();
        for (int k = first; k < start.length; k++) {
            start[k] = locals.get(k - first).start();
        }
        fit = Fit.of(fit.sample, terms, start);
        locals.clear();
    }

    private void step(int k, int offerFrom) {
        Slopes slopes = Slopes.ofClass(fit, k);
        Moments[] moments = fit.design().moments(slopes);
        List<Integer> used = new ArrayList<>();
        for (int t = 0; t < fit.terms.size(); t++) {
            Term term = fit.terms.get(t);
            if (term.logits[k] != 0
                    || (t >= offerFrom && moments[t].gain(prices.ridge(term.shape, 0)) > share * Search.LENIENCY)) {
                used.add(t);
            }
        }
        Quadratic local = new Quadratic(fit, k, used, slopes, moments, prices);
        locals.add(local);
        double lost = fit.sample.classes > 2 ? dropIdle(local, used, k) : 0;
        promised += Math.max(0, local.promised() - lost);
        if (local.promised() > 0.02 || lost > 0) {
            moveTo(local, used, k, lost);
        }
    }

    /** Forces to 0, weakest first, the logits that do not earn their price, and returns what that loses. */
    private double dropIdle(Quadratic local, List<Integer> used, int k) {
        int[] shared = used.stream()
                .filter(t -> fit.terms.get(t).classesScored() > (fit.terms.get(t).logits[k] == 0 ? 0 : 1))
                .mapToInt(Integer::intValue)
                .toArray();
        double lost = 0;
        while (true) {
            int weakest = -1;
            double least = share;
            for (int t : shared) {
                if (local.logit(t) != 0 && local.loss(t) < least) {
                    least = local.loss(t);
                    weakest = t;
                }
            }
            if (weakest < 0) {
                return lost;
            }
            local.force(weakest);
            lost += least;
        }
    }

    private void moveTo(Quadratic local, List<Integer> used, int k, double lost) {
        for (double part = 1; part > 0.01; part /= 3) {
            double[] start = fit.start.clone();
            start[k] += part * (local.start() - start[k]);
            double longest = Math.abs(start[k] - fit.start[k]) / 3;
            List<Term> terms = new ArrayList<>(fit.terms);
            for (int t : used) {
                Term term = terms.get(t);
                double[] logits = term.logits.clone();
                logits[k] = part * local.logit(t) + (1 - part) * logits[k];
                logits[k] = logits[k] == 0 && term.classesScored() == 1 ? term.logits[k] : logits[k];
                longest = Math.max(longest, Math.abs(logits[k] - term.logits[k]) * Math.sqrt(term.shape.steps()));
                terms.set(t, term.with(logits));
            }
            Fit moved = fit.withClass(k, terms, start);
            if (longest < SAFE_STEP || prices.posterior(moved) > prices.posterior(fit) - lost - SETTLED) {
                fit = moved;
                return;
            }
            overshot = true;
        }
    }
}
