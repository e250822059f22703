package org.tubes.scorecard.tubes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tubes.api.Run;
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

    // The paper's iteration starts a tube of a few items, and the climb goes on from there.
    private static final int ITERATIONS = 3;
    private static final int FIRST_ITEMS = 8;

    /** The lines of the tables that tubes are grown from, for a class of two. */
    private static final int SEEDS = 5;

    // The more tables, the more ways for tubes to hide among them: a centre for every so many pairs of them.
    private static final int PAIRS_PER_CENTRE = 100;
    private static final int MOST_CENTRES = 8;

    // Tables that stay take up part of a tube's gain, so beside them its items cost only these shares of their price.
    private static final double BESIDE_TABLES = 0.7;
    private static final double BESIDE_HALF = 0.4;
    private static final double TO_BE_OFFERED = 0.55;
    private static final double TO_BE_FOLLOWED = 0.2;

    private static final double BORNE_OUT = 0.3;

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

    /** New tubes for a class, and new radii for those on the card. */
    public List<Indicator> fresh(int k, Prices prices) {
        if (maxItems < 2) {
            return List.of();
        }
        Climb beside = climb(k, indicator -> 0, prices, BESIDE_TABLES);
        List<Shape> found = new ArrayList<>();
        for (int seed : seeds(k)) {
            found.add(beside.from(beside.start(new int[] {seed}, 1, 1)));
            found.add(beside.from(beside.start(new int[] {seed}, 1, -1)));
        }
        List<Shape> hidden = hidden(k, prices).stream()
                .filter(tube -> beside.measured(tube).worth(TO_BE_FOLLOWED * beside.perItem()) > 0)
                .toList();
        Climb instead = climb(k, indicator -> indicator.on instanceof ColumnBins ? 1 : 0, prices, 1);
        hidden.forEach(tube -> found.add(beside.measured(instead.from(instead.measured(tube)))));
        // One iteration from the whole cube, at the full contrast that a strict Ψ needs.
        instead.residuals()
                .iteration(run)
                .next(new Iteration.Step(List.of(), 0, 0, 0, 0), Math.min(maxItems, FIRST_ITEMS))
                .map(tube -> instead.start(tube.featureArray(), tube.atLeast(), 1))
                .ifPresent(tube -> found.add(beside.measured(instead.from(tube))));
        Stream<Indicator> novel = found.stream()
                .filter(tube -> tube.items().length > 0 && tube.worth(TO_BE_OFFERED * beside.perItem()) > 0)
                .flatMap(this::indicator);
        Stream<Indicator> concentric = tubes().flatMap(tube -> IntStream.of(1, -1)
                .mapToObj(sign -> beside.withBestRadius(tube.items, sign))
                .filter(shape -> shape.gain() > TO_BE_FOLLOWED * beside.perItem())
                .map(shape -> tube.atLeast(shape.atLeast())));
        return Stream.concat(novel, concentric).toList();
    }

    /**
     * Tables hide a tube by taking up what its items say one by one. With no tables, a mixture of the strongest items of
     * several tubes beats any part of one of them; with the tables at half their points, a true tube stands out.
     */
    private List<Shape> hidden(int k, Prices prices) {
        Climb half = climb(k, indicator -> indicator.on instanceof ColumnBins ? 0.5 : 0, prices, BESIDE_HALF);
        long tables = fit.coefficients(k).keySet().stream()
                .map(indicator -> indicator.on)
                .filter(on -> on instanceof ColumnBins)
                .distinct()
                .count();
        List<Shape> starts = new ArrayList<>(List.of(half.start(new int[0], 0, 1)));
        Iteration iteration = half.residuals().iteration(run);
        for (int i = 0; i < Math.max(1, Math.min(MOST_CENTRES, tables * tables / 2 / PAIRS_PER_CENTRE)); i++) {
            int centre = half.residuals().centre(random);
            if (centre >= 0) {
                iteration
                        .from(centre, ITERATIONS, Math.min(maxItems, FIRST_ITEMS))
                        .ifPresent(tube -> starts.add(half.start(tube.featureArray(), tube.atLeast(), 1)));
            }
        }
        return starts.stream()
                .map(half::from)
                .filter(tube -> tube.items().length > 0)
                .toList();
    }

    /** Some of the features on the class's tables, the stronger the likelier. */
    private int[] seeds(int k) {
        return fit.coefficients(k).entrySet().stream()
                .filter(entry -> entry.getKey().on instanceof ColumnBins)
                .map(entry -> Map.entry(
                        entry.getKey(),
                        Math.abs(entry.getValue()) * Math.sqrt(entry.getKey().cases()) * (0.1 + random.nextDouble())))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .mapToInt(entry -> items.nearest(entry.getKey()))
                .filter(feature -> feature >= 0)
                .limit((int) Math.ceil(SEEDS / Math.sqrt(sample.rows.scored.length)))
                .toArray();
    }

    /** Better forms of those of the class's tubes that are due. */
    public List<Indicator> revisions(int k, Prices prices, Predicate<Indicator> due) {
        List<Indicator> found = new ArrayList<>();
        fit.coefficients(k).forEach((step, coefficient) -> {
            if (step.on instanceof TubeBins tube && due.test(step)) {
                Set<Integer> columns = Arrays.stream(tube.columns()).boxed().collect(Collectors.toSet());
                // An item can be kept in place by a table that only cancels it, so such tables go too.
                Climb climb = climb(
                        k,
                        other -> other.on.id == tube.id || (columns.contains(other.on.id) && cancels(k, other)) ? 1 : 0,
                        prices,
                        1);
                Shape better = climb.from(climb.start(tube.items, step.cut, coefficient < 0 ? -1 : 1));
                indicator(better).forEach(found::add);
                if (tube.items.length == 2) {
                    found.addAll(otherCorners(tube, step.cut));
                }
            }
        });
        return found;
    }

    /** Whether a line of a table has far more points than its own rows show. */
    private boolean cancels(int k, Indicator line) {
        return line.logOddsRatio(k, sample.rows) / fit.coefficients(k).getOrDefault(line, 1.0) < BORNE_OUT;
    }

    /** With its two columns' tables, any corner of a pair says the same; one of the others may say it with fewer. */
    private List<Indicator> otherCorners(TubeBins pair, int atLeast) {
        return IntStream.of(1, 2)
                .mapToObj(flip -> new int[] {pair.items[0] ^ (flip & 1), pair.items[1] ^ (flip >> 1)})
                .filter(corner ->
                        pair.sign == 0 && items.fits(corner[0], corner, 0, 0) && items.fits(corner[1], corner, 1, 0))
                .map(corner -> sample.tube(corner, 0).atLeast(atLeast))
                .toList();
    }

    /** The tubes of all classes on the card. */
    private Stream<TubeBins> tubes() {
        return Arrays.stream(sample.rows.scored)
                .boxed()
                .flatMap(k -> fit.coefficients(k).keySet().stream())
                .flatMap(indicator -> indicator.on instanceof TubeBins tube ? Stream.of(tube) : Stream.empty())
                .distinct();
    }

    /** A climb in what the card gets wrong once a share of each coefficient is left out. */
    private Climb climb(int k, ToDoubleFunction<Indicator> leftOut, Prices prices, double discount) {
        Shift shift = new Shift(0);
        fit.coefficients(k)
                .forEach((indicator, coefficient) -> shift.addCentred(
                        indicator, -leftOut.applyAsDouble(indicator) * coefficient, sample.rows.allCases));
        Residuals residuals = new Residuals(sample.cube, fit.likelihood.gradientsAfter(k, shift), random);
        double chance = residuals.noise * Math.log(2.0 + sample.columns.size());
        return new Climb(
                items, residuals, run, k, maxItems, discount * Math.max(prices.item() + prices.column() / 2, chance));
    }

    /** The tube without its idle items, if that leaves two. */
    private Stream<Indicator> indicator(Shape found) {
        Shape tube = items.withoutIdle(found);
        boolean directed = Arrays.stream(tube.items()).anyMatch(item -> items.sign(item) != 0);
        return tube.items().length < 2
                ? Stream.empty()
                : Stream.of(
                        sample.tube(tube.items(), directed ? tube.sign() : 0).atLeast(tube.atLeast()));
    }
}
