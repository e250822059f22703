package org.tubes.scorecard.bins;

import java.util.List;
import java.util.function.Predicate;

/** A table or a tube of a card that is being refitted. Its bins are its lines, or the numbers of items met. */
public final class GivenBins extends Binned {
    public GivenBins(int id, char[] binOfRow, int bins, Rows rows) {
        super(id, binOfRow, Histogram.of(binOfRow, bins, rows.cases));
    }

    /** The bins from {@code from} up to {@code to}, whose points must have this sign, or either if it is 0. */
    public Indicator span(int from, int to, int sign) {
        return new Indicator(this, Indicator.range(from, to), new int[0], from, 0, sign);
    }

    @Override
    public int[] columns() {
        return new int[0];
    }

    @Override
    public int fixedConditions() {
        return 0;
    }

    @Override
    public Predicate<Indicator> fitsBeside(List<Indicator> others, double fewest) {
        return indicator -> true;
    }
}
