package org.tubes.scorecard.fit;

import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Rows;
import org.tubes.scorecard.bins.TubeBins;

/** The price of what an expert would find hard to believe in one class's tables and tubes. */
final class Shapes {
    /** The price of what must not be. */
    static final double BARRED = 1e9;

    // A tube's logit may be this many times what its rows show alone, and this much more.
    private static final double BORNE_OUT = 3;
    private static final double SLACK = 1.5;

    private final List<Indicator> indicators;
    private final Prices prices;

    /** For each indicator, the log odds ratio of the class between its rows and the others, with nothing held equal. */
    private final double[] alone;

    private final boolean[] required;

    /** For each step of a tube, the price of its doubtful items. */
    private final double[] doubtful;

    /** The indicators are sorted. */
    Shapes(List<Indicator> indicators, int k, Rows rows, Set<Indicator> required, Prices prices) {
        this.indicators = indicators;
        this.prices = prices;
        alone = new double[indicators.size()];
        this.required = new boolean[alone.length];
        doubtful = new double[alone.length];
        for (int j = 0; j < alone.length; j++) {
            alone[j] = indicators.get(j).logOddsRatio(k, rows);
            if (indicators.get(j).on instanceof TubeBins tube) {
                doubtful[j] = Prices.DOUBTFUL_ITEM * prices.item() * tube.doubtfulItems(k, alone[j] < 0 ? -1 : 1);
            }
            this.required[j] = required.contains(indicators.get(j));
        }
    }

    /** For the indicators from {@code from} up to {@code to}; one that is not on the card has a coefficient of 0. */
    double price(int from, int to, IntToDoubleFunction coefficients) {
        double price = 0;
        double lastRise = 0;
        int turns = 0;
        for (int j = from; j < to; j++) {
            Indicator indicator = indicators.get(j);
            if (j > from && indicators.get(j - 1).on.id != indicator.on.id) {
                lastRise = 0;
                turns = 0;
            }
            double coefficient = coefficients.applyAsDouble(j);
            if (coefficient == 0) {
                continue;
            }
            double rise = indicator.side * coefficient;
            if (rise * lastRise < 0) {
                // One turn is a peak or a trough; several are a zigzag.
                turns++;
                price += turns * turns * prices.turn(indicator.on);
            }
            lastRise = rise == 0 ? lastRise : rise;
            price += doubtful[j];
            if (barred(j, coefficient)) {
                price += BARRED;
            } else if (coefficient * alone[j] < 0) {
                price += prices.contrary();
            }
        }
        return price;
    }

    /**
     * Whether a coefficient goes against the user's direction, or is that of a tube whose own rows hardly bear it out.
     * Such a tube only cancels other points, and must be decoded together with them.
     */
    boolean barred(int j, double coefficient) {
        Indicator indicator = indicators.get(j);
        boolean cancels = indicator.on instanceof TubeBins
                && Math.abs(coefficient) > BORNE_OUT * Math.signum(coefficient) * alone[j] + SLACK;
        return !required[j] && (cancels || indicator.sign * coefficient < 0);
    }
}
