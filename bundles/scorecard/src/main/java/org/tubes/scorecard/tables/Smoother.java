package org.tubes.scorecard.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.tubes.scorecard.T;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.bins.TubeBins;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Likelihood;
import org.tubes.scorecard.fit.Prices;
import org.tubes.scorecard.fit.Shift;

/**
 * The reference model: a card's tubes, and a smooth, shrunken effect of every column, fitted by backfitting from the
 * card. Cuts that match its probabilities follow the trend of the labels and not their noise.
 */
public final class Smoother {
    private static final double LONGEST_STEP = 2;

    private Smoother() {}

    public static Likelihood of(Sample sample, Fit fit, Prices prices, BooleanSupplier proceed) {
        Likelihood reference = new Likelihood(fit.likelihood);
        Spread slopes = new Spread(T.b, T.a), walks = new Spread(T.bw, T.aw), groups = new Spread(T.bc, T.a);
        List<List<Effect>> effects = new ArrayList<>();
        for (int k : sample.rows.scored) {
            Shift card = new Shift(0);
            fit.coefficients(k).forEach(card::add);
            List<Effect> ofClass = new ArrayList<>();
            card.byBin.forEach((on, logits) -> {
                if (on instanceof ColumnBins column) {
                    ofClass.add(new ColumnEffect(column, logits, slopes, walks, groups));
                }
            });
            fit.coefficients(k).forEach((indicator, logit) -> {
                if (indicator.on instanceof TubeBins) {
                    ofClass.add(new TubeEffect(indicator, logit, 1 + T.js * 2 * prices.item() * indicator.on.fixedConditions()));
                }
            });
            sample.columns.stream()
                    .filter(column -> !card.byBin.containsKey(column))
                    .forEach(column -> ofClass.add(new ColumnEffect(column, new double[column.bins()], slopes, walks, groups)));
            effects.add(ofClass);
        }
        for (int sweep = 0; sweep < T.sweeps; sweep++) {
            for (int i = 0; i < effects.size() && proceed.getAsBoolean(); i++) {
                for (Effect effect : effects.get(i)) {
                    effect.refit(reference, sample.rows.scored[i], sample.rows);
                }
            }
            List.of(slopes, walks, groups).forEach(Spread::pool);
        }
        return reference;
    }

    /** One term of the reference model. */
    private abstract static class Effect {
        final Binned on;
        boolean first = true;
        final double[] logits;

        Effect(Binned on, double[] logits) {
            this.on = on;
            this.logits = logits;
        }

        /** Each bin's posterior mean, given its precision and its estimate times that. */
        abstract double[] posterior(double[] weighted, double[] precisions);

        void refit(Likelihood reference, int k, org.tubes.scorecard.bins.Rows rows) {
            double share = rows.classWeights[k] / rows.weight;
            double[] weights = on.weights(rows.classes, rows);
            double[] sums = new double[2 * on.bins()];
            reference.histogram(k, on.binOfRow, sums);
            double[] weighted = new double[on.bins()];
            double[] precisions = new double[on.bins()];
            for (int bin = 0; bin < logits.length; bin++) {
                precisions[bin] = Math.max(sums[2 * bin + 1], (first ? T.damp : 0) * share * (1 - share) * weights[bin]) + 1e-9;
                weighted[bin] = sums[2 * bin] + precisions[bin] * logits[bin];
            }
            double[] fitted = posterior(weighted, precisions);
            first = false;
            for (int bin = 0; bin < logits.length; bin++) {
                double step = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, fitted[bin] - logits[bin]));
                logits[bin] += step;
                fitted[bin] = Math.exp(step);
            }
            reference.multiply(k, on.binOfRow, fitted);
        }
    }

    /** Pulls the estimates in two groups of bins together, keeping their mean. Returns the new variance of the gap. */
    private static double shrinkGap(double[] fitted, double[] precisions, boolean[] inside, double variance, double floor) {
        double[] weights = {1e-9, 1e-9};
        double[] sums = new double[2];
        for (int bin = 0; bin < fitted.length; bin++) {
            weights[inside[bin] ? 1 : 0] += precisions[bin];
            sums[inside[bin] ? 1 : 0] += precisions[bin] * fitted[bin];
        }
        double gap = sums[1] / weights[1] - sums[0] / weights[0];
        double kept = gap * gap / (gap * gap + variance * (1 / weights[0] + 1 / weights[1]) * (Math.abs(gap) > floor ? 0.1 : 1));
        double share = weights[1] / (weights[0] + weights[1]);
        for (int bin = 0; bin < fitted.length; bin++) {
            fitted[bin] -= (1 - kept) * gap * (inside[bin] ? 1 - share : -share);
        }
        return (kept * kept * gap * gap + floor) / (kept + T.a);
    }

    private static final class TubeEffect extends Effect {
        private final boolean[] inside;
        private double variance;

        TubeEffect(Indicator step, double logit, double chance) {
            super(step.on, new double[step.on.bins()]);
            inside = new boolean[logits.length];
            Arrays.fill(inside, step.cut, inside.length, true);
            Arrays.fill(logits, step.cut, inside.length, logit);
            variance = chance;
        }

        @Override
        double[] posterior(double[] weighted, double[] precisions) {
            double[] sums = new double[4];
            for (int bin = 0; bin < logits.length; bin++) {
                sums[inside[bin] ? 2 : 0] += weighted[bin];
                sums[inside[bin] ? 3 : 1] += precisions[bin];
            }
            double[] fitted = new double[logits.length];
            Arrays.setAll(fitted, bin -> inside[bin] ? sums[2] / sums[3] : sums[0] / sums[1]);
            shrinkGap(fitted, precisions, inside, variance, T.big);
            return fitted;
        }
    }

    /** A curve for ordered bins; and for categories, gaps and codes, each a deviation with a long-tailed prior. */
    private static final class ColumnEffect extends Effect {
        private final ColumnBins column;
        private final @Nullable Curve curve;
        private final double[] variances;
        private double pooled = 0.1;

        private final Spread groups;
        ColumnEffect(ColumnBins column, double[] logits, Spread slopes, Spread walks, Spread groups) {
            super(column, logits);
            this.groups = groups;
            this.column = column;
            curve = column.ordered() && column.end > 2 ? new Curve(column, logits, slopes, walks) : null;
            variances = new double[logits.length];
            Arrays.setAll(variances, bin -> pooled + logits[bin] * logits[bin]);
        }

        @Override
        double[] posterior(double[] weighted, double[] precisions) {
            double[] fitted = new double[logits.length];
            // Each source says where the column's common level lies, with some weight.
            double weight = 1e-12;
            double level = 0;
            int firstLoose = curve == null ? 1 : column.end;
            if (curve != null) {
                curve.fit(weighted, precisions, fitted);
                for (int bin = 1; bin < column.end; bin++) {
                    weight += precisions[bin];
                    level += weighted[bin];
                }
            }
            double curveLevel = level / weight;
            for (int bin = 0; bin < fitted.length; bin = bin == 0 ? firstLoose : bin + 1) {
                double trust = 1 / (1 + precisions[bin] * variances[bin]);
                weight += trust * precisions[bin];
                level += trust * weighted[bin];
            }
            level /= weight;
            for (int bin = 1; bin < firstLoose; bin++) {
                fitted[bin] += level - curveLevel;
            }
            double squares = 0;
            double freedom = 0;
            for (int bin = 0; bin < fitted.length; bin = bin == 0 ? firstLoose : bin + 1) {
                double trust = 1 / (1 + precisions[bin] * variances[bin]);
                double deviation = trust * variances[bin] * (weighted[bin] - precisions[bin] * level);
                double explained = (1 - trust) * (1 - trust * precisions[bin] / weight);
                fitted[bin] = level + deviation;
                squares += deviation * deviation * pooled / variances[bin];
                freedom += explained;
                variances[bin] = (deviation * deviation + T.freedom * pooled) / (explained + T.freedom);
            }
            pooled = groups.next(pooled, squares, freedom);
            return fitted;
        }
    }
}
