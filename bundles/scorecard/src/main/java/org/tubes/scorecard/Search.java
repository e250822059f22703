package org.tubes.scorecard;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tubes.api.Run;

/**
 * Builds a model in three stages: concepts, which are tubes plainly better than a count of their items; single items,
 * for whatever is smooth; and tubes for what those leave. Tubes are revisited against the rest as the model grows.
 */
final class Search {
    /** A tube gets a full trial if a rough one earns this share of its price; refitting the others adds the rest. */
    static final double LENIENCY = 0.45;

    /** Terms are revisited this many at a time, in parallel. The number is fixed, so threads cannot change the model. */
    private static final int BATCH = 2;

    private static final int EPOCHS = 3;
    private static final int SWEEPS = 2;
    private static final int MISSES = 3;
    private static final int FIRST_SINGLES = 8;
    private static final int ROUNDS_OF_SINGLES = 20;
    private static final double LEAST_PROGRESS = 0.3;

    /** A concept's threshold gives at least this share of its worth. */
    private static final double LEAST_EDGE = 0.3;

    // A mixture of concepts is long, and nearly as good as a count of its items; on smooth data it lags far behind.
    private static final int LONG_TUBE = 8;
    private static final double MIXTURE_LAG = 0.15;
    private static final double MIXTURE_MISS = 0.15;
    private static final double MIXTURE_SPENT = 0.5;

    private final Sample sample;
    private final Run run;
    private final Directions directions;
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
        random = new SplittableRandom(run.seed());
        fit = Fit.of(sample);
        prices = new Prices(fit, factor, 1, caps.allowSingles());
    }

    Fit fit() {
        return fit;
    }

    Pruning pruning() {
        return new Pruning(prices, directions);
    }

    /** Goes on from this fit, under other prices and caps. */
    void resume(Fit from, double newFactor, Caps newCaps) {
        factor = newFactor;
        caps = newCaps;
        resume(from);
    }

    void resume(Fit from) {
        fit = from;
        prices = new Prices(fit, factor, 1, caps.allowSingles());
    }

    void improve() {
        if (caps.allowSingles()) {
            Fit concepts = fit.terms.isEmpty() ? concepts() : Fit.of(sample);
            addSingles();
            if (!concepts.terms.isEmpty()) {
                offer(concepts);
            }
        }
        for (int epoch = 0; epoch < EPOCHS && addTubes(); epoch++) {
            polish();
            if (caps.allowSingles()) {
                addSingles();
            }
        }
    }

    /**
     * Looks for concepts before single items have hidden them. A tube that is no concept stays for a while: it is often
     * a mixture of several, and what it leaves unexplained leans towards one of them.
     */
    private Fit concepts() {
        Fit empty = fit;
        Fit concepts = fit;
        int scored = sample.classes - sample.firstScoredClass();
        double misses = 0;
        boolean mixed = false;
        for (int turn = 0; misses < MISSES && caps.roomForNew(fit) > 1 && run.proceed(); turn++) {
            Scout.Proposal proposal =
                    scout().sharpestTube(sample.classes - 1 - turn % scored, caps.roomForNew(fit), random);
            Climb.Found found = proposal.found();
            if (mixed && found.worth() < MIXTURE_SPENT * prices.of(found.shape())) {
                // The mixtures have taken all there was; other centres may part them differently.
                resume(concepts);
                mixed = false;
                misses += MIXTURE_MISS;
            } else if (found.worth() <= 0) {
                misses += scored == 1 ? 2 : 1;
            } else if (found.edge() > prices.surcharge() * found.shape().size() + LEAST_EDGE * found.worth()) {
                concepts = proposal.triedIn(concepts, prices);
                resume(concepts);
                mixed = false;
                misses = Math.max(0, misses - 1) + 0.1;
            } else {
                resume(proposal.triedIn(fit, prices));
                boolean mixture =
                        scored == 1 && found.shape().size() >= LONG_TUBE && found.edge() > -MIXTURE_LAG * found.gain();
                mixed |= mixture;
                misses += mixture ? MIXTURE_MISS : 1;
            }
        }
        resume(empty);
        return concepts;
    }

    /** Takes the concepts, with those single items that still pay beside them, if that is the better model. */
    private void offer(Fit concepts) {
        Fit additive = new Newton(fit, prices).settle(4, Newton.NO_OFFERS).fit();
        resume(concepts);
        polish();
        Fit polished = fit;
        Fit joined = fit.plus(additive.terms.stream().map(Term::faint).toList());
        resume(additive);
        Fit both = new Newton(joined, prices)
                .settle(3, Newton.NO_OFFERS)
                .dropSingles(directions, 0)
                .fit();
        if (adopt(caps.hold(both) ? both : polished)) {
            polish();
        }
    }

    private void addSingles() {
        int rounds = ROUNDS_OF_SINGLES + 2 * sample.classes;
        for (int round = 0; round < rounds && caps.roomForNew(fit) > 0 && proceed(); round++) {
            int most = Math.min(caps.conditions() - fit.conditions(), FIRST_SINGLES + fit.terms.size() / 2);
            List<Term> offered = new Singles(fit, prices, random.nextInt(sample.rows)).best(most, directions, run);
            if (offered.isEmpty()) {
                return;
            }
            double needed = prices.worth(fit) + LEAST_PROGRESS;
            Fit tried = refitted(fit.plus(offered), 0);
            boolean progress = prices.worth(tried) > needed;
            if (!adopt(tried) || !progress) {
                return;
            }
        }
    }

    /** Adds tubes, for each class in turn, until none pays. Returns whether it added any. */
    private boolean addTubes() {
        int scored = sample.classes - sample.firstScoredClass();
        int allowed = scored == 1 ? MISSES : scored <= 4 ? 2 : 1;
        int[] misses = new int[sample.classes];
        int added = 0;
        int revisitAt = 2 * scored;
        for (boolean awake = true; awake; ) {
            awake = false;
            for (int k = sample.firstScoredClass(); k < sample.classes; k++) {
                if (misses[k] < allowed && caps.roomForNew(fit) > 0 && proceed()) {
                    awake = true;
                    if (addTube(k)) {
                        added++;
                    } else {
                        misses[k]++;
                    }
                }
            }
            if (added >= revisitAt) {
                // Lets the tubes so far take the items that suit them, before new tubes are built to patch them.
                revisitAt = added * 2;
                revisitAll();
            }
        }
        return added > 0;
    }

    private boolean addTube(int k) {
        Scout.Proposal proposal = scout().bestTube(k, caps.roomForNew(fit), random);
        Shape shape = proposal.found().shape();
        double needed = LENIENCY * prices.of(shape);
        if (shape.size() == 0 || proposal.found().gain() < needed) {
            return false;
        }
        Fit tried = proposal.triedIn(fit, prices);
        return prices.posterior(tried) - prices.posterior(fit) > needed && adopt(refitted(tried, fit.terms.size()));
    }

    private void polish() {
        boolean changed = true;
        for (int sweep = 0; sweep < SWEEPS && changed; sweep++) {
            changed = revisitAll();
        }
    }

    /** Returns whether any tube changed. */
    boolean revisitAll() {
        int[] tubes = IntStream.range(0, fit.terms.size())
                .filter(t -> !caps.allowSingles() || fit.terms.get(t).shape.size() > 1)
                .toArray();
        boolean changed = false;
        for (int first = 0; first < tubes.length && run.proceed(); first += BATCH) {
            changed |= revisit(Arrays.copyOfRange(tubes, first, Math.min(first + BATCH, tubes.length)));
        }
        resume(pruning().prune(fit));
        return changed;
    }

    private boolean revisit(int[] indexes) {
        Fit before = fit;
        Scout scout = scout();
        int turn = random.nextInt(sample.rows);
        List<Shape> shapes = sample.workers.map(indexes.length, i -> {
            Term term = before.terms.get(indexes[i]);
            return scout.better(term, caps.roomFor(before, term), turn);
        });
        boolean changed = false;
        for (int i = 0; i < indexes.length; i++) {
            Term term = fit.terms.get(indexes[i]);
            Shape shape = shapes.get(i);
            if (shape.size() > 0 && shape.size() <= caps.roomFor(fit, term) && !shape.sameAs(term.shape)) {
                changed |= adopt(Trial.replacing(fit, indexes[i], shape, prices));
            }
        }
        return changed;
    }

    private Scout scout() {
        return new Scout(fit, prices, directions, run);
    }

    private Fit refitted(Fit rough, int offerFrom) {
        return new Newton(rough, prices)
                .settle(1, offerFrom)
                .dropSingles(directions, 0)
                .fit();
    }

    private boolean adopt(Fit tried) {
        boolean better = prices.worth(tried) > prices.worth(fit) + 1e-6;
        if (better) {
            resume(tried);
            run.listener().progress("learning: " + fit.conditions() + " conditions");
        }
        return better;
    }

    /** Even the shortest time limit gets something. */
    private boolean proceed() {
        return run.proceed() || fit.terms.isEmpty();
    }
}
