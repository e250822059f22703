package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The posterior of one class's logits to second order, and its peak. A logit can be forced to 0, and the others then
 * make up for it.
 */
final class Quadratic {
    private static final double START_RIDGE = 0.05;

    /** For each term of the model, its place among the unknowns, or −1 if the class has no logit in it. */
    private final int[] places;

    private final List<Moments> moments = new ArrayList<>();
    private final double[] peak;
    private final double[][] inverse;
    /** The mean logit of the rows, by curvature. The start follows the other unknowns so as to keep it. */
    private final double centre;

    private final double promised;

    /** The unknowns are the logits of the terms in {@code used}; {@code all} is from {@link Design#moments}. */
    Quadratic(Fit fit, int k, List<Integer> used, Slopes slopes, Moments[] all, Prices prices) {
        places = new int[fit.terms.size()];
        Arrays.fill(places, -1);
        List<Term> terms = new ArrayList<>();
        for (int t : used) {
            places[t] = terms.size();
            terms.add(fit.terms.get(t));
            moments.add(all[t]);
        }
        inverse = Hessian.of(slopes, terms, moments);
        peak = new double[terms.size()];
        double[] gradient = new double[peak.length];
        double toStart = all[0].g() / (all[0].h() + START_RIDGE);
        double mean = fit.start[k] + toStart;
        for (int j = 0; j < peak.length; j++) {
            peak[j] = terms.get(j).logits[k];
            double ridge = prices.ridge(terms.get(j).shape, peak[j]);
            gradient[j] = moments.get(j).centredSlope() - ridge * peak[j];
            inverse[j][j] += ridge;
            mean += peak[j] * moments.get(j).meanLevel();
        }
        centre = mean;
        for (int j = 0; j < peak.length; j++) {
            sweep(j);
        }
        double gain = all[0].g() * toStart / 2;
        for (int j = 0; j < peak.length; j++) {
            double move = 0;
            for (int other = 0; other < peak.length; other++) {
                move += inverse[j][other] * gradient[other];
            }
            peak[j] += move;
            gain += gradient[j] * move / 2;
        }
        promised = gain;
    }

    /** What moving to the first peak should gain. */
    double promised() {
        return promised;
    }

    /** The term's logit at the peak. */
    double logit(int term) {
        return places[term] < 0 ? 0 : peak[places[term]];
    }

    double start() {
        double start = centre;
        for (int j = 0; j < peak.length; j++) {
            start -= peak[j] * moments.get(j).meanLevel();
        }
        return start;
    }

    /** Wald's estimate of what forcing a term's logit to 0 would lose. */
    double loss(int term) {
        double logit = logit(term);
        return logit == 0 ? 0 : logit * logit / inverse[places[term]][places[term]] / 2;
    }

    void force(int term) {
        int place = places[term];
        if (logit(term) != 0) {
            double amount = peak[place] / inverse[place][place];
            for (int j = 0; j < peak.length; j++) {
                peak[j] = j == place || peak[j] == 0 ? 0 : peak[j] - inverse[j][place] * amount;
            }
            sweep(place);
        }
    }

    /** The sweep operator: sweeping every unknown inverts the matrix, and sweeping one again takes it out. */
    private void sweep(int unknown) {
        double[] pivot = inverse[unknown];
        double scale = 1 / pivot[unknown];
        pivot[unknown] = 1;
        for (int j = 0; j < pivot.length; j++) {
            pivot[j] *= scale;
        }
        for (double[] line : inverse) {
            if (line != pivot) {
                double factor = line[unknown];
                line[unknown] = 0;
                for (int j = 0; j < line.length; j++) {
                    line[j] -= factor * pivot[j];
                }
            }
        }
    }
}
