package org.tubes.scorecard.bins;

import java.util.Arrays;
import java.util.List;
import org.tubes.search.Bits;
import org.tubes.search.Cube;

/** The rows by how many of some items they meet. Each cut between its bins is a tube of one radius. */
public final class TubeBins extends Binned {
    /** More radii than this would not be a short table. */
    private static final int MOST_STEPS = 3;

    /** Features of the cube, ascending. */
    public final int[] items;

    /** The sign that a direction imposes on its points, or 0. */
    public final int sign;

    private final int[] columns;

    private TubeBins(int id, int[] items, int[] columns, int sign, char[] met, double[] cases) {
        super(id, met, cases);
        this.items = items;
        this.columns = columns;
        this.sign = sign;
    }

    static TubeBins of(int id, Cube cube, int[] items, int sign, double[] casesOfRow) {
        char[] met = met(Arrays.stream(items).mapToObj(cube::bits).toList(), cube.rows());
        int[] columns = Arrays.stream(items).map(cube::column).distinct().toArray();
        return new TubeBins(id, items, columns, sign, met, cases(met, items.length + 1, casesOfRow));
    }

    /** How many of these bit columns each row is in. */
    public static char[] met(List<long[]> items, int rows) {
        char[] met = new char[rows];
        for (long[] item : items) {
            for (int row : Bits.rows(item)) {
                met[row]++;
            }
        }
        return met;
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
    public boolean allows(List<Indicator> indicators, double fewest) {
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
