package org.tubes.scorecard.tables;

import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.Rows;
import org.tubes.scorecard.fit.Likelihood;

/** One term of the smooth model: a logit for each bin of a column or a tube. */
abstract sealed class Effect permits ColumnEffect, TubeEffect {
    private static final double LONGEST_STEP = 2;

    /**
     * Rows that the card separates have next to no hessian, so the step that separates them would seem uncertain. In the
     * first fit every row keeps this share of the hessian that it would have with no model.
     */
    private static final double LEAST_HESSIAN = 0.1;

    final Binned on;
    final double[] logits;
    private boolean fitted;

    Effect(Binned on, double[] logits) {
        this.on = on;
        this.logits = logits;
    }

    /** Each bin's posterior mean, given its precision and its estimate times that. */
    abstract double[] posterior(double[] weighted, double[] precisions);

    /** Takes a Newton step with the other terms held, and returns how far each bin's logit moved. */
    final double[] step(Likelihood.Sums sums, int k, Rows rows) {
        double share = rows.classWeights[k] / rows.weight;
        double least = fitted ? 0 : LEAST_HESSIAN * share * (1 - share);
        fitted = true;
        double[] weights = on.weights(rows.classes, rows);
        double[] weighted = new double[on.bins()];
        double[] precisions = new double[on.bins()];
        for (int bin = 0; bin < logits.length; bin++) {
            precisions[bin] = Math.max(sums.hessians()[bin], least * weights[bin]) + 1e-9;
            weighted[bin] = sums.gradients()[bin] + precisions[bin] * logits[bin];
        }
        double[] posterior = posterior(weighted, precisions);
        double[] steps = new double[logits.length];
        for (int bin = 0; bin < logits.length; bin++) {
            steps[bin] = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, posterior[bin] - logits[bin]));
            logits[bin] += steps[bin];
        }
        return steps;
    }
}
