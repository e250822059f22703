package org.tubes.scorecard.bins;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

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
        // The cases inside each radius, and then all and none.
        double[] held = new double[others.size() + 2];
        for (int i = 0; i < others.size(); i++) {
            held[i] = others.get(i).cases();
        }
        held[others.size()] = sample.rows.allCases;
        return step -> {
            double[] sizes = Arrays.copyOf(held, held.length + 1);
            sizes[held.length] = step.cases();
            Arrays.sort(sizes);
            for (int i = 1; i < sizes.length; i++) {
                if (sizes[i] - sizes[i - 1] < fewest) {
                    return false;
                }
            }
            return others.size() < MOST_STEPS;
        };
    }
}
