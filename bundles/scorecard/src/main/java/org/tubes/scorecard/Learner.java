package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.tubes.api.Constraints;
import org.tubes.api.Run;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.bins.TubeBins;
import org.tubes.scorecard.fit.Chance;
import org.tubes.scorecard.fit.Derivatives;
import org.tubes.scorecard.fit.Elimination;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Ledger;
import org.tubes.scorecard.fit.Prices;
import org.tubes.scorecard.points.Rounding;
import org.tubes.scorecard.tables.Offers;
import org.tubes.scorecard.tables.Smoother;
import org.tubes.scorecard.tubes.TubeSearch;

/** Raises the objective by Newton steps, each of which chooses among the card's own lines and tubes and some new ones. */
final class Learner {
    private static final int MOST_ROUNDS = 25;
    private static final int MOST_ROUNDS_OF_TUBES = 6;

    // A class has settled once a step gains less than this share of a cut's price.
    private static final double ROUGHLY = 1;
    private static final double CLOSELY = 0.15;

    /** The share of the base loss under which the classes are all but separated. */
    private static final double SEPARATED = 0.05;

    // How fast prices rise while the card is over a cap: that on conditions, or another.
    private static final double FAST_RISE = 1.4;
    private static final double SLOW_RISE = 1.12;

    private final Sample sample;
    private final Run run;
    private final Fit fit;
    private final TubeSearch search;
    private final Ledger.Size limits;

    /** What a smaller card might have use for. It stays on offer to every class while a cap binds. */
    private final Set<Indicator> spares = new TreeSet<>();

    private Prices prices;
    private Ledger.Size caps = Ledger.Size.ANY;

    private Learner(Sample sample, Run run, Prices prices) {
        this.sample = sample;
        this.run = run;
        this.prices = prices;
        fit = new Fit(sample.rows, sample.columns.size());
        search = new TubeSearch(sample, fit, run);
        Constraints wanted = run.constraints();
        limits = new Ledger.Size(wanted.maxConditions(), wanted.maxColumns(), wanted.maxTubes());
        Requirements.impose(sample, fit, wanted, limits);
    }

    /** {@code factor} multiplies every price. */
    static Rounding.Points learn(Sample sample, Run run, double factor) {
        Learner learner = new Learner(sample, run, Prices.onLabels(sample.rows, sample.columns.size(), factor));
        learner.settle(ROUGHLY);
        learner.prices = learner.prices.afterTables(learner.lossLeft());
        learner.addTubes();
        return learner.orRestarted().finish(factor);
    }

    private double lossLeft() {
        return -fit.likelihood.value() / sample.rows.baseLoss;
    }

    /**
     * Where the classes are all but separated, the quadratic cannot judge swaps, and a tube that is slightly off gets
     * patched instead of replaced. Starting again from the best of the tubes found gets past that.
     */
    private Learner orRestarted() {
        int k = sample.rows.scored[0];
        List<Indicator> tubes = fit.coefficients(k).keySet().stream()
                .filter(indicator -> indicator.on instanceof TubeBins)
                .toList();
        if (sample.rows.classes > 2 || tubes.isEmpty() || fit.coefficients(k).size() <= 2 || lossLeft() > SEPARATED) {
            return this;
        }
        Learner again = new Learner(sample, run, prices);
        again.fit.improve(
                k,
                rules(),
                derivatives -> List.of(Collections.max(
                        tubes, Comparator.comparingDouble(tube -> Math.abs(derivatives.gainAlone(tube))))));
        again.fit.refit(k, rules());
        again.addTubes();
        return again.fit.objective(prices) > fit.objective(prices) ? again : this;
    }

    private Rounding.Points finish(double factor) {
        Prices cautious = prices;
        if (Chance.explains(sample, fit)) {
            fit.keepOnlyRequired();
            for (int k : sample.rows.scored) {
                fit.refit(k, rules());
            }
        } else if (sample.rows.classes == 2) {
            if (!fit.separates(sample.rows.scored[0])) {
                fit.aimAt(Smoother.of(sample, fit, prices, run::proceed));
                prices = prices.onSmooth(sample.rows, factor);
            }
            fit.reopen();
            settle(CLOSELY);
        }
        boolean tooManyTerms = fit.ledger.size().terms() > limits.terms();
        if (sample.rows.classes == 2 && !fit.ledger.size().within(limits)) {
            shrink(prices.atCostsOf(cautious));
        }
        Learner capped = this;
        while (!capped.fit.ledger.size().within(limits)) {
            capped = capped.rebuilt(run.proceed() ? capped.fit.ledger.size().towards(limits) : limits, cautious);
        }
        if (tooManyTerms) {
            // A tube that several tables had made needless may now be worth the place of one.
            capped.addTubes();
        }
        return Rounding.of(capped.fit, capped.prices, run);
    }

    /**
     * A card learned afresh from the parts that matter most. Many classes always come here: they share their parts, so
     * under rising prices they would keep nearly all, and then lose nearly all at once.
     */
    private Learner rebuilt(Ledger.Size within, Prices usual) {
        Set<Indicator> kept = Elimination.within(within, fit, usual);
        Learner small = new Learner(sample, run, usual);
        small.caps = within;
        small.spares.addAll(kept);
        for (int k : sample.rows.scored) {
            small.fit.improve(k, small.rules(), derivatives -> kept);
        }
        small.settle(within.equals(limits) ? CLOSELY : ROUGHLY);
        return small;
    }

    /** Searches for each class until it finds nothing. Where there was one tube, a second miss is needed to stop. */
    private void addTubes() {
        for (int k : sample.rows.scored) {
            int chances = 1;
            for (int round = 0; round < MOST_ROUNDS_OF_TUBES && chances > 0 && run.proceed(); round++) {
                chances = addTube(k) ? (sample.rows.classes == 2 ? 2 : 1) : chances - 1;
            }
            offer(k, search.revisions(k, prices, tube -> run.proceed()));
        }
        settle(sample.rows.classes == 2 ? ROUGHLY : CLOSELY);
    }

    private boolean addTube(int k) {
        Set<Indicator> before = new HashSet<>(fit.coefficients(k).keySet());
        List<Indicator> offers = search.fresh(k, prices);
        offer(k, offers);
        if (offers.stream()
                .allMatch(tube -> before.contains(tube) || !fit.coefficients(k).containsKey(tube))) {
            return false;
        }
        List<Indicator> revised = search.revisions(k, prices, tube -> !before.contains(tube));
        if (!fit.coefficients(k).keySet().containsAll(revised)) {
            step(k, revised);
        }
        return true;
    }

    /**
     * With two classes, raises the prices until the card is within the caps, and then spends what room is left at the usual
     * ones. Those are the labels' prices, since what the lost columns said is now noise in the targets. It gives up when
     * time is up, or when no price will do, as happens where the classes are separated.
     */
    private void shrink(Prices usual) {
        int k = sample.rows.scored[0];

        Fit.Rules lenient = new Fit.Rules(usual, caps, sample.fewest);
        for (Ledger.Size size = fit.ledger.size(); !size.within(limits); size = fit.ledger.size()) {
            if (!run.proceed() || prices.cut() > sample.rows.baseLoss) {
                return;
            }
            boolean tooManyConditions = size.conditions() > limits.conditions();
            boolean tooManyTerms = size.terms() > limits.terms();

            prices = prices.raised(
                    tooManyConditions ? FAST_RISE : SLOW_RISE,
                    size.columns() > limits.columns() ? 1 : 0,
                    tooManyTerms ? 2 : 0);
            fit.reopen();
            spares.addAll(fit.coefficients(k).keySet());
            if (tooManyTerms) {
                addTube(k);
            }
            List<Indicator> revised = search.revisions(k, prices, tube -> true);
            step(k, derivatives -> {
                spares.addAll(Offers.of(sample, fit, k, derivatives, lenient));
                if (tooManyConditions) {
                    List.copyOf(spares).forEach(line -> line.withGaps().ifPresent(spares::add));
                }
                return revised;
            });
        }
        caps = limits;
        prices = usual;
        settle(ROUGHLY);
    }

    private void settle(double tolerance) {
        boolean[] settled = new boolean[sample.rows.classes];
        boolean moved = true;
        for (int round = 0; round < MOST_ROUNDS && moved; round++) {
            moved = false;
            for (int k : sample.rows.scored) {
                // Even the shortest time limit gets a first step.
                if (!settled[k] && (run.proceed() || fit.ledger.size().terms() == 0)) {
                    settled[k] = step(k, List.of()) < tolerance * prices.cut();
                    moved |= !settled[k];
                }
            }
        }
    }

    private void offer(int k, List<Indicator> tubes) {
        if (!tubes.isEmpty()) {
            step(k, tubes);
        }
    }

    private double step(int k, Collection<Indicator> tubes) {
        return step(k, derivatives -> tubes);
    }

    private double step(int k, Function<Derivatives, Collection<Indicator>> more) {
        double gain = fit.improve(k, rules(), derivatives -> {
            List<Indicator> offers = new ArrayList<>(more.apply(derivatives));
            offers.addAll(spares);
            offers.addAll(Offers.of(sample, fit, k, derivatives, rules()));
            return offers;
        });
        run.listener().progress("learning: " + fit.ledger.size().conditions() + " conditions");
        return gain;
    }

    private Fit.Rules rules() {
        return new Fit.Rules(prices, caps, sample.fewest);
    }
}
