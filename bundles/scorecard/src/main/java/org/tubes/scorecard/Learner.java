package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tubes.api.Constraints;
import org.tubes.api.Run;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.bins.TubeBins;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Ledger;
import org.tubes.scorecard.fit.Prices;
import org.tubes.scorecard.tables.Offers;
import org.tubes.scorecard.tables.Smoother;
import org.tubes.scorecard.tubes.TubeSearch;

/** Raises the objective: first on the labels, which finds the tubes, and then on the smooth model's probabilities. */
final class Learner {
    private static final int MOST_ROUNDS = 25;

    final Fit fit;
    private final Sample sample;
    private final Run run;
    private final TubeSearch search;
    Prices prices;
    double gained; boolean shrinking;
    private Ledger.Size caps = Ledger.Size.ANY;
    private final List<Set<Indicator>> standing = new ArrayList<>();

    Learner(Sample sample, Run run) {
        this.sample = sample;
        this.run = run;
        fit = new Fit(sample.rows, sample.columns.size());
        search = new TubeSearch(sample, fit, run);
        for (int k = 0; k < sample.rows.classes; k++) standing.add(new java.util.LinkedHashSet<>());
    }

    void learn(double factor) {
        Constraints wanted = run.constraints();
        Requirements.impose(sample, fit, wanted, new Ledger.Size(wanted.maxConditions(), wanted.maxColumns(), wanted.maxTubes()));
        double loss = sample.rows.baseLoss();
        prices = Prices.of(loss, sample.columns.size(), factor, false, sample.rows.classes);
        settle(1);
        double left = Math.max(0.1, 1 - gained / loss);
        prices = prices.withItem(prices.item() * Math.pow(left, T.clean));
        if (T.tubes > 0) findTubes();
        settle(0.2);
        if (org.tubes.scorecard.fit.Chance.explains(sample, fit)) {
            prices = prices.raised(1e4, 1, 1);
            fit.reopen();
            settle(0);
            return;
        }
        if (T.smooth > 0 && (sample.rows.classes == 2 || T.multiSmooth > 0)) {
            fit.likelihood.aimAt(Smoother.of(sample, fit, prices, run::proceed), T.mix);
            prices = Prices.of(loss, sample.columns.size(), factor, true, 2);
            prices = prices.withItem(Math.max(prices.item() * Math.pow(left, T.clean), 1.25 * prices.unit()));
            fit.reopen();
            settle(T.settle);
        }
        shrink();
    }

    private void findTubes() {
        Set<Indicator> revised = new HashSet<>();
        int[] misses = new int[sample.rows.classes];
        if (sample.rows.classes == 2) java.util.Arrays.fill(misses, (int) (T.misses - T.first));
        for (int round = 0; round < T.tubeRounds; round++) {
            for (int k : sample.rows.scored) {
                if (misses[k] < (sample.rows.classes == 2 ? T.misses : 1) && run.proceed()) {
                    List<Indicator> offers = search.fresh(k, prices);
                    Set<Indicator> before = new HashSet<>(fit.coefficients(k).keySet());
                    if (!offers.isEmpty()) step(k, offers);
                    if (offers.stream().anyMatch(tube -> !before.contains(tube) && fit.coefficients(k).containsKey(tube))) {
                        step(k, offers);
                        step(k, search.revisions(k, prices, tube -> !before.contains(tube) || T.x3 > 0));
                        misses[k] = 0;
                    } else {
                        misses[k]++;
                    }
                }
            }
        }
        for (int k : sample.rows.scored) {
            List<Indicator> revisions = search.revisions(k, prices, tube -> true);
            if (!revisions.isEmpty()) step(k, revisions);
        }
    }

    /** Raises the prices until the card is within the caps, and then spends what room is left. */
    private void shrink() {
        Constraints wanted = run.constraints();
        Ledger.Size limits = new Ledger.Size(wanted.maxConditions(), wanted.maxColumns(), wanted.maxTubes());
        if (fit.ledger.size().within(limits)) {
            return;
        }
        Prices usual = prices; shrinking = true;
        for (int round = 0; round < 200 && !fit.ledger.size().within(limits); round++) {
            Ledger.Size size = fit.ledger.size();
            prices = prices.raised(
                    size.conditions() > limits.conditions() ? T.rise : 1.12,
                    size.columns() > limits.columns() ? 1.4 : 1,
                    size.terms() > limits.terms() ? 1.4 : 1);
            fit.reopen();
            for (int k : sample.rows.scored) {
                standing.get(k).addAll(fit.coefficients(k).keySet());
                step(k, search.revisions(k, prices, tube -> true));
            }
        }
        if (T.over > 0) { prices = prices.raised(T.over, 1, 1); settle(0.1); prices = prices.raised(1 / T.over / T.rise, 1, 1); caps = limits; settle(0.02); }
        caps = limits;
        prices = usual;
        settle(0.1);
    }

    /** Steps until no class gains this share of a cut's price. */
    private void settle(double tolerance) {
        boolean[] settled = new boolean[sample.rows.classes];
        for (int round = 0; round < MOST_ROUNDS && (round == 0 || run.proceed()); round++) {
            boolean moved = false;
            for (int k : sample.rows.scored) {
                if (!settled[k]) {
                    settled[k] = step(k, List.of()) < tolerance * prices.unit();
                    moved |= !settled[k];
                }
            }
            if (!moved) {
                break;
            }
        }
    }

    private double step(int k, Collection<Indicator> tubes) {
        Fit.Rules rules = new Fit.Rules(prices, caps, sample.fewest);
        double gain = fit.improve(k, rules, derivatives -> {
            List<Indicator> offers = new ArrayList<>(tubes);
            offers.addAll(standing.get(k));
            offers.addAll(TubeSearch.radii(fit, k));
            List<Indicator> lines = Offers.of(sample, fit, k, derivatives, rules);
            offers.addAll(lines);
            if (T.pool > 0 && shrinking && fit.ledger.size().conditions() < 3L * run.constraints().maxConditions()) standing.get(k).addAll(lines);
            return offers;
        });
        if (T.debug > 0) System.err.println("step " + k + " offers " + tubes.size() + " gain " + (float) gain + " " + fit.ledger.size() + " tubes " + fit.coefficients(k).keySet().stream().filter(i -> i.on instanceof TubeBins).count());
        gained += Double.isFinite(gain) ? gain : 0;
        run.listener().progress("learning: " + fit.ledger.size().conditions() + " conditions");
        return gain;
    }
}
