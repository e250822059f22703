package org.tubes.scorecard.bins;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rows by how many of some items they meet. Each cut between its bins is a tube of one radius. */
public final class TubeBins extends Binned {
    /** More radii than this would not be a short table. */
    private static final int MOST_STEPS = 3;

    /** Features of the cube, ascending. */
    public final int[] items;

    /** The sign that a direction imposes on its points, or 0. */
    public final int sign;

    private final Sample sample;
    private final int[] columns;

    private TubeBins(int id, Sample sample, int[] items, int sign, char[] met) {
        super(id, met, Histogram.of(met, items.length + 1, sample.rows.cases));
        this.sample = sample;
        this.items = items;
        this.sign = sign;
        columns = Arrays.stream(items).map(sample.cube::column).distinct().toArray();
    }

    static TubeBins of(int id, Sample sample, int[] items, int sign) {
        return new TubeBins(id, sample, items, sign, sample.cube.count(items).all());
    }

    /** See {@link Sample#doubtful}. */
    public int doubtfulItems(int k, int pointsSign) {
        return sample.doubtful(items, k, pointsSign);
    }

    /** The tube of at least so many items. */
    public Indicator atLeast(int least) {
        return new Indicator(this, Indicator.range(least, bins()), new int[] {least}, least, 1, sign);
    }

    @Override
    public int[] columns() {
        return columns;
    }

    @Override
    public int fixedConditions() {
        return items.length;
    }

    @Override
    public Predicate<Indicator> fitsBeside(List<Indicator> others, double fewest) {
        return step ->
                allows(Stream.concat(others.stream(), Stream.of(step)).sorted().toList(), fewest);
    }

    private boolean allows(List<Indicator> indicators, double fewest) {
        double above = Arrays.stream(cases).sum();
        for (Indicator step : indicators) {
            if (above - step.cases() < fewest) {
                return false;
            }
            above = step.cases();
        }
        return above >= fewest && indicators.size() <= MOST_STEPS;
    }
}
