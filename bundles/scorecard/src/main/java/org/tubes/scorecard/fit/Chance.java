package org.tubes.scorecard.fit;

import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Rows;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.bins.TubeBins;

/** Whether there is anything to learn: Bonferroni's test of a card's strongest line against shuffled labels. */
public final class Chance {
    private static final double FALSE_ALARMS = 0.04;

    private Chance() {}

    public static boolean explains(Sample sample, Fit fit) {
        double tests = 1;
        for (ColumnBins column : sample.columns) {
            // Neighbouring cuts are nearly the same test.
            tests += column.ordered() ? 2 * Math.log(column.end - 1.0) : column.end - 2;
        }
        double nats = Math.log(tests * sample.rows.scored.length / FALSE_ALARMS);
        // About half the χ² of one degree of freedom whose tail is e to the minus nats.
        double bar = nats - Math.log(Math.PI * nats) / 2;
        for (int k : sample.rows.scored) {
            for (Indicator indicator : fit.coefficients(k).keySet()) {
                double choices = indicator.on instanceof TubeBins tube
                        ? (tube.items.length - 1) * Math.log(tests)
                        : indicator.side == 0 ? (indicator.bins.length - 1) * Math.log(indicator.on.bins() / 2.0) : 0;
                if (gainAlone(indicator, k, sample.rows) > bar + choices) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The log-likelihood that an indicator gains for a class by itself. */
    private static double gainAlone(Indicator indicator, int k, Rows rows) {
        double own = indicator.sum(indicator.on.weights(k, rows));
        double all = indicator.sum(indicator.on.weights(rows.classes, rows));
        return likelihood(own, all)
                + likelihood(rows.classWeights[k] - own, rows.weight - all)
                - likelihood(rows.classWeights[k], rows.weight);
    }

    private static double likelihood(double own, double all) {
        return own <= 0 || own >= all ? 0 : own * Math.log(own / all) + (all - own) * Math.log1p(-own / all);
    }
}
