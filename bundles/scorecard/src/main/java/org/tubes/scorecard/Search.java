package org.tubes.scorecard;

import java.util.List;
import java.util.SplittableRandom;
import org.tubes.api.Run;

/** Grows a model tube by tube, revisits each tube against the others, and drops those that no longer pay. */
final class Search {
    /** Terms are revisited this many at a time, in parallel. The number is fixed, so threads cannot change the model. */
    private static final int BATCH = 2;

    private final Sample sample;
    private final Run run;
    private final Directions directions;
    private final double[] lengths;
    private final SplittableRandom random;
    private double factor;
    private Caps caps;
    private Prices prices;
    private Fit fit;

    /** Begins with no tubes; {@code factor} multiplies every price. */
    Search(Sample sample, Run run, double factor, Caps caps) {
        this.sample = sample;
        this.run = run;
        this.factor = factor;
        this.caps = caps;
        directions = new Directions(sample, run.constraints());
        lengths = Priors.lengths(sample);
        random = new SplittableRandom(run.seed());
        fit = Fit.of(sample);
        prices = new Prices(fit, lengths, factor, 1);
    }

    Fit fit() {
        return fit;
    }

    Directions directions() {
        return directions;
    }

    /** The prices for the final points. Selection is over by then, so they are shrunk less. */
    Prices finalPrices() {
        return new Prices(fit, lengths, factor, Tuning.fin);
    }

    /** Goes on from this fit, under other prices and caps. */
    void resume(Fit from, double newFactor, Caps newCaps) {
        fit = from;
        factor = newFactor;
        caps = newCaps;
        reprice();
    }

    private void reprice() {
        prices = new Prices(fit, lengths, factor, 1);
    }

    void improve() {
        for (int epoch = 0; epoch < Tuning.epochs && (grow() || epoch == 0); epoch++) {
            boolean changed = true;
            for (int sweep = 0; sweep < Tuning.sweeps && changed; sweep++) {
                changed = revisitAll();
            }
        }
    }

    /** Adds tubes, for each class in turn, until none pays. Returns whether it added any. */
    private boolean grow() {
        int scored = sample.classes - sample.firstScoredClass();
        int allowed = (int) (scored == 1 ? Tuning.fails : (Tuning.fails + 1) / 2);
        int[] failures = new int[sample.classes];
        boolean grown = false;
        int revisitAt = Math.max(2 * scored, fit.terms.size() * 3 / 2);
        for (boolean awake = true; awake; ) {
            awake = false;
            for (int k = sample.firstScoredClass(); k < sample.classes; k++) {
                if (failures[k] < allowed && caps.roomForNew(fit) > 0 && proceed()) {
                    awake = true;
                    boolean added = addFor(k);
                    grown |= added;
                    failures[k] += added ? 0 : 1;
                }
            }
            if (fit.terms.size() >= revisitAt) {
                // Lets the tubes so far take the items that suit them, before new tubes are built to patch them.
                revisitAt = fit.terms.size() * 3 / 2 + 1;
                revisitAll();
            }
        }
        return grown;
    }

    /** Even the shortest time limit gets one tube. */
    private boolean proceed() {
        return run.proceed() || fit.terms.isEmpty();
    }

    private boolean addFor(int k) {
        Scout.Proposal proposal = new Scout(fit, prices, directions, run).newTube(k, caps.roomForNew(fit), random);
        double price = prices.of(proposal.shape);
        // The first two tests are lenient, since they leave out what refitting the other tubes will add.
        if (proposal.worth + price < Tuning.lenient * price / Tuning.sr) {
            return false;
        }
        Fit tried = Trial.adding(fit, proposal.shape, proposal.direction, prices);
        if (prices.posterior(tried) - prices.posterior(fit) < Tuning.lenient * price
                || !adopt(new Newton(tried, prices).spread(k).fit())) {
            return false;
        }
        run.listener().progress("learning: " + fit.terms.size() + " tubes, " + fit.conditions() + " conditions");
        reprice();
        return true;
    }

    private boolean adopt(Fit tried) {
        boolean better = prices.worth(tried) > prices.worth(fit) + 1e-6;
        if (better) {
            fit = tried;
        }
        return better;
    }

    /** Returns whether any tube changed or went. */
    boolean revisitAll() {
        reprice();
        boolean changed = prune();
        for (int first = 0; first < fit.terms.size() && run.proceed(); first += BATCH) {
            changed |= revisit(first, Math.min(BATCH, fit.terms.size() - first));
        }
        if (changed) {
            prune();
        }
        return changed;
    }

    private boolean revisit(int first, int count) {
        Fit before = fit;
        Scout scout = new Scout(before, prices, directions, run);
        int turn = random.nextInt(sample.rows);
        List<Shape> shapes = sample.workers.map(count, i -> {
            Term term = before.terms.get(first + i);
            return scout.better(term, caps.roomFor(before, term), turn);
        });
        boolean changed = false;
        for (int i = 0; i < count; i++) {
            Term term = fit.terms.get(first + i);
            Shape shape = shapes.get(i);
            if (shape.size() > 0 && shape.size() <= caps.roomFor(fit, term) && !shape.sameAs(term.shape)) {
                changed |= adopt(Trial.replacing(fit, first + i, shape, prices));
            }
        }
        return changed;
    }

    /** Refits, then drops the tubes that do not pay or that have turned against a direction. Returns whether it did. */
    boolean prune() {
        Newton newton = new Newton(fit, prices).settle(2, sample.classes > 2 ? 0 : Newton.NO_OFFERS);
        fit = newton.fit();
        int before = fit.terms.size();
        boolean[] defended = new boolean[before];
        for (int weakest = weakest(newton, defended); weakest >= 0; weakest = weakest(newton, defended)) {
            boolean barred = !directions.allow(fit.terms.get(weakest));
            Newton without = new Newton(fit.without(weakest), prices).settle(3, Newton.NO_OFFERS);
            if (barred || prices.worth(without.fit()) > prices.worth(fit)) {
                newton = without;
                fit = without.fit();
                System.arraycopy(defended, weakest + 1, defended, weakest, before - weakest - 1);
            } else {
                defended[weakest] = true;
            }
        }
        return fit.terms.size() < before;
    }

    /** The term that seems to earn the least of its price, or −1 if all earn it. */
    private int weakest(Newton newton, boolean[] defended) {
        int weakest = -1;
        double least = 1;
        for (int t = 0; t < fit.terms.size(); t++) {
            Term term = fit.terms.get(t);
            double earned = !directions.allow(term) ? -1 : defended[t] ? 1 : newton.loss(t) / prices.of(term);
            if (earned < least) {
                least = earned;
                weakest = t;
            }
        }
        return weakest;
    }

    /** Drops the tube whose loss is least, whatever its price. */
    void dropWeakest() {
        Newton newton = new Newton(fit, prices).settle(1, Newton.NO_OFFERS);
        int weakest = 0;
        for (int t = 1; t < fit.terms.size(); t++) {
            weakest = newton.loss(t) < newton.loss(weakest) ? t : weakest;
        }
        fit = newton.fit().without(weakest);
        prune();
    }
}
