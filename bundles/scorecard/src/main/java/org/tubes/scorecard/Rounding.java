package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.model.Scorecard;

/** Turns logits into the smallest whole points that lose next to nothing, and those points into probabilities. */
final class Rounding {
    /** Rounding may lose this many nats for each term, a twentieth of what the noise in its logit does. */
    private static final double LOSS_PER_TERM = 0.025;

    private static final double SHARE_OF_LOSS = 0.0007;
    private static final double FINER = 0.97;
    private static final int MOST_POINTS = 200;

    /** The logits of one point. */
    private final double unit;
    /** The model with whole points in place of logits; its starts are not rounded yet. */
    private final Fit rounded;

    private final List<Double> costs;

    /** One point is at most {@code coarsest} logits. */
    Rounding(Fit fit, List<Double> costs, double coarsest) {
        this.costs = costs;
        Sample sample = fit.sample;
        Moments[][] moments = new Moments[sample.classes][];
        double[] curves = new double[sample.classes];
        for (int k = sample.firstScoredClass(); k < sample.classes; k++) {
            moments[k] = fit.design().moments(Slopes.ofClass(fit, k));
            curves[k] = moments[k][0].h();
        }
        unit = unit(
                fit, moments, sample.classes == 2 ? 0 : Arrays.stream(curves).sum(), coarsest);
        double[] start = fit.start.clone();
        List<Term> terms = new ArrayList<>();
        for (int t = 0; t < fit.terms.size(); t++) {
            Term term = fit.terms.get(t);
            double[] logits = Arrays.stream(points(term, unit))
                    .mapToDouble(points -> points * unit)
                    .toArray();
            for (int k = 0; k < logits.length; k++) {
                start[k] += term.logits[k] == 0 ? 0 : (term.logits[k] - logits[k]) * moments[k][t].meanLevel();
            }
            terms.add(term.with(logits));
        }
        rounded = new Fit(sample, terms, start, fit.odds);
    }

    /** The largest unit whose rounding errors cost, to second order, less than the tolerance. */
    private static double unit(Fit fit, Moments[][] moments, double startCurve, double coarsest) {
        double largest = fit.terms.stream().mapToDouble(Term::reach).max().orElse(1);
        double tolerance = LOSS_PER_TERM * fit.terms.size() - SHARE_OF_LOSS * fit.logLikelihood();
        double unit = Math.min(coarsest, Math.max(largest, 1e-3));
        for (; unit * MOST_POINTS > largest; unit *= FINER) {
            // With more than two classes the starts are rounded too, by up to half a point.
            double loss = startCurve * unit * unit / 24;
            for (int t = 0; t < fit.terms.size(); t++) {
                Term term = fit.terms.get(t);
                int[] points = points(term, unit);
                for (int k = 0; k < points.length; k++) {
                    double error = points[k] * unit - term.logits[k];
                    loss += term.logits[k] == 0 ? 0 : moments[k][t].centredCurve() * error * error / 2;
                }
            }
            if (loss < tolerance) {
                break;
            }
        }
        return unit;
    }

    /** Every tube gives at least one point. */
    private static int[] points(Term term, double unit) {
        int[] points = new int[term.logits.length];
        double reach = term.reach();
        for (int k = 0; k < points.length; k++) {
            double logit = term.logits[k];
            points[k] = (int) Math.signum(logit)
                    * (int) Math.max(Math.abs(logit) == reach ? 1 : 0, Math.round(Math.abs(logit) / unit));
        }
        return points;
    }

    /** The points of one step of a term, for each class. */
    int[] points(int term) {
        return points(rounded.terms.get(term), unit);
    }

    /** Starts that give each row the answer of least expected cost. */
    int[] start() {
        int[] start = new int[costs.size()];
        for (int k = 0; k < start.length; k++) {
            double points = (rounded.start[k] - rounded.start[0] + Math.log(costs.get(k) / costs.get(0))) / unit;
            // A tie goes to the first class, so with two classes rounding up changes no answer.
            start[k] = (int) (start.length == 2 ? Math.ceil(points - 1e-9) : Math.round(points));
        }
        return start;
    }

    /** The odds for {@link #start}, with the costs taken out again. */
    Scorecard.Odds odds() {
        int[] start = start();
        List<Double> offsets = new ArrayList<>();
        for (int k = 0; k < start.length; k++) {
            double offset = start.length == 2
                    ? rounded.start[k] - rounded.start[0] - start[k] * unit
                    : -Math.log(costs.get(k) / costs.get(0));
            offsets.add(offset);
        }
        return new Scorecard.Odds(unit, offsets);
    }
}
