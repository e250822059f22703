package org.tubes.scorecard.tubes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.tubes.api.Run;
import org.tubes.scorecard.T;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.bins.TubeBins;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Prices;
import org.tubes.scorecard.fit.Shift;
import org.tubes.search.Iteration;

/** Proposes tubes to a fit. Each is sought in what the card gets wrong without the terms that it might replace. */
public final class TubeSearch {
    private static final int DEFAULT_ITEMS = 16;
    private static final int MOST_ITEMS = 250;
    private static final int ITERATIONS = 4;

    private final Sample sample;
    private final Fit fit;
    private final Run run;
    private final Items items;
    private final int maxItems;
    private final SplittableRandom random;

    public TubeSearch(Sample sample, Fit fit, Run run) {
        this.sample = sample;
        this.fit = fit;
        this.run = run;
        items = new Items(sample);
        int asked = run.constraints().maxItems();
        int cap = Math.min(run.constraints().maxConditions(), asked == Integer.MAX_VALUE ? DEFAULT_ITEMS : asked);
        maxItems = Math.min(cap, MOST_ITEMS);
        random = new SplittableRandom(run.seed());
    }

    /** New tubes, both beside the tables and in their place. */
    public List<Indicator> fresh(int k, Prices prices) {
        Seeker beside = besideTables(k, prices);
        // Tables hide a tube by taking up what its items say one by one.
        Seeker instead = new Seeker(k, indicator -> indicator.on instanceof ColumnBins, prices, 1);
        Seeker half = new Seeker(k, indicator -> indicator.on instanceof ColumnBins, prices, 1, 1 - T.keep);
        half.cheap = T.cheap; half.strict = T.strict;
        for (int sign : signs()) {
            if (T.greedy > 0) instead.climb(new int[0], 0, sign);
        }
        for (int i = 0; i < Math.max(T.centres, fit.coefficients(k).keySet().stream().map(indicator -> indicator.on).filter(on -> on instanceof ColumnBins).distinct().count() / T.perCentre); i++) {
            half.fromCentre(T.both > 0 ? signs()[i % signs().length] : 1);
        }
        beside.all.stream()
                .sorted(Comparator.comparingDouble(entry -> -entry.getKey().worth() - T.bonus * prices.item() * entry.getKey().items().length))
                .limit((int) T.carry)
                .forEach(entry -> half.climb(entry.getKey().items(), entry.getKey().atLeast(), entry.getValue()));
        half.all.forEach(entry -> instead.climb(entry.getKey().items(), entry.getKey().atLeast(), entry.getValue()));
        beside.found.addAll(instead.found);
        return beside.found;
    }

    private int[] signs() {
        return sample.rows.classes == 2 ? new int[] {1, -1} : new int[] {1};
    }

    /** Tubes for what the whole card misses, grown from its strongest lines and from random centres. */
    private Seeker besideTables(int k, Prices prices) {
        Seeker seeker = new Seeker(k, indicator -> false, prices, T.lenient);
        int[] seeds = fit.coefficients(k).entrySet().stream()
                .filter(entry -> entry.getKey().on instanceof ColumnBins)
                .map(entry -> Map.entry(entry.getKey(), strength(entry.getKey(), entry.getValue()) * (0.1 + random.nextDouble())))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .mapToInt(entry -> items.nearest(entry.getKey()))
                .filter(feature -> feature >= 0)
                .limit((int) T.seeds)
                .toArray();
        for (int seed : seeds) {
            for (int sign : new int[] {1, -1}) {
                seeker.climb(new int[] {seed}, 1, sign);
            }
        }
        for (int i = 0; i < T.x5; i++) {
            seeker.fromCentre(random.nextBoolean() ? 1 : -1);
        }
        return seeker;
    }

    private double strength(Indicator indicator, double coefficient) {
        return Math.abs(coefficient) * Math.sqrt(indicator.cases());
    }

    /** Better forms of the class's tubes, and their neighbouring radii. */
    public List<Indicator> revisions(int k, Prices prices, Predicate<Indicator> due) {
        List<Indicator> found = new ArrayList<>();
        fit.coefficients(k).forEach((step, coefficient) -> {
            if (step.on instanceof TubeBins tube && due.test(step)) {
                Seeker seeker = new Seeker(k, other -> other.on.id == tube.id, prices, 1);
                seeker.climb(tube.items, step.cut, coefficient < 0 ? -1 : 1);
                found.addAll(seeker.found);
            }
        });
        return found;
    }

    public static List<Indicator> radii(Fit fit, int k) {
        List<Indicator> found = new ArrayList<>();
        for (Indicator step : fit.coefficients(k).keySet()) {
            if (step.on instanceof TubeBins tube) {
                for (int least = Math.max(1, step.cut - 1); least <= Math.min(tube.items.length, step.cut + 1); least++) {
                    found.add(tube.atLeast(least));
                }
            }
        }
        return found;
    }

    /** Searches in one set of residuals. */
    private final class Seeker {
        final List<Indicator> found = new ArrayList<>();
        final List<Map.Entry<Climb.Tube, Integer>> all = new ArrayList<>();
        private final Residuals residuals;
        private final Prices prices;
        private final double leniency;

        Seeker(int k, Predicate<Indicator> leftOut, Prices prices, double leniency) { this(k, leftOut, prices, leniency, 1); }
        double cheap = 1, strict = 1;
        Seeker(int k, Predicate<Indicator> leftOut, Prices prices, double leniency, double share) {
            this.prices = prices;
            this.leniency = leniency;
            Shift shift = new Shift(0);
            double cases = sample.rows.allCases;
            fit.coefficients(k).forEach((indicator, coefficient) -> {
                if (leftOut.test(indicator)) {
                    shift.add(indicator, -share * coefficient);
                    shift.constant += share * coefficient * indicator.cases() / cases;
                }
            });
            residuals = new Residuals(fit.likelihood.gradientsAfter(k, shift), random);
        }

        /** The paper's iteration from a point of the class, and the climb from where it ends. */
        void fromCentre(int sign) {
            long[] own = sign > 0 ? residuals.under : residuals.over;
            long[] other = sign > 0 ? residuals.over : residuals.under;
            int centre = residuals.draw(own, random);
            if (centre >= 0 && run.proceed()) {
                new Iteration(sample.cube, run.psi(), run.delta(), own, other, residuals.weights, 0)
                        .from(centre, (int) T.iters, Math.min(maxItems, (int) T.startItems))
                        .ifPresent(tube -> climb(tube.featureArray(), tube.atLeast(), sign));
            }
        }

        void climb(int[] start, int atLeast, int sign) {
            int[] allowed = {};
            for (int feature : start) {
                if (items.fits(feature, allowed, -1, sign) && !items.implied(feature, allowed, -1)) {
                    allowed = Arrays.copyOf(allowed, allowed.length + 1);
                    allowed[allowed.length - 1] = feature;
                }
            }
            if (maxItems < 2 || !run.proceed()) {
                return;
            }
            double perItem = Math.max(prices.item() + prices.perColumn() / 2, residuals.noise * Math.log(2.0 + sample.columns.size()));
            residuals.strict = strict;
            Climb.Tube tube = new Climb(sample.cube, items, residuals, sign, run, maxItems, size -> cheap * size * perItem)
                    .from(allowed, Math.min(atLeast, allowed.length));
            if (tube.items().length > 0) all.add(Map.entry(tube, sign));
            if (tube.worth() + (1 - leniency) * tube.items().length * perItem > 0) {
                boolean directed = Arrays.stream(tube.items()).anyMatch(item -> items.sign(item) != 0);
                found.add(sample.tube(tube.items(), directed ? sign : 0).atLeast(tube.atLeast()));
                if (T.debug > 1) System.err.println("  offer " + sign + " " + tube.atLeast() + " of " + Arrays.stream(tube.items()).mapToObj(f -> sample.cube.condition(f).text()).toList() + " " + tube.worth());
            }
        }
    }
}
