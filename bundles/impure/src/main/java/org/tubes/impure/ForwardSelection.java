package org.tubes.impure;

import java.util.Arrays;
import org.tubes.cover.Sample;
import org.tubes.search.Bits;

/**
 * A departure from the paper, which takes inessential features to be uncorrelated. A term enters φ only if it makes the
 * tube's classes likelier than the terms before it do, so a feature that repeats another stays out.
 */
final class ForwardSelection {
    private static final int MOST_POINTS = 2048;

    private final int[] points;
    private final int[] labels;
    private final double[] weights;
    private final int classes;
    /** Each point's ω for each class, scaled to a sum of 1. */
    private double[] shares;

    private double[] trial;
    private double likelihood;

    /** Starts from the φ without terms; {@code prior} is in proportion to the tube's classes. */
    ForwardSelection(Sample sample, long[] inside, double[] prior) {
        int[] all = Bits.rows(inside);
        points = new int[Math.min(all.length, MOST_POINTS)];
        Arrays.setAll(points, i -> all[(int) ((long) i * all.length / points.length)]);
        labels = Arrays.stream(points).map(sample::classOf).toArray();
        double scale = sample.weights().unit() * sample.observationsPerWeight(inside);
        weights = Arrays.stream(points)
                .mapToDouble(point -> sample.weights().get(point) * scale)
                .toArray();
        classes = prior.length;
        shares = new double[points.length * classes];
        trial = new double[shares.length];
        Arrays.fill(shares, 1);
        likelihood = Double.NEGATIVE_INFINITY;
        admits(inside, prior, prior, 0);
    }

    /** Takes the term in if it gains more log-likelihood than it costs. The arrays are its chances in each class. */
    boolean admits(long[] meeting, double[] ifMet, double[] ifNot, double cost) {
        double reached = 0;
        for (int i = 0; i < points.length; i++) {
            double[] chances = Bits.get(meeting, points[i]) ? ifMet : ifNot;
            int at = i * classes;
            double sum = 0;
            for (int c = 0; c < classes; c++) {
                trial[at + c] = shares[at + c] * chances[c];
                sum += trial[at + c];
            }
            double scale = 1 / sum;
            for (int c = 0; c < classes; c++) {
                trial[at + c] *= scale;
            }
            reached += weights[i] * Math.log(trial[at + labels[i]]);
        }
        if (!(reached > likelihood + cost)) {
            return false;
        }
        double[] old = shares;
        shares = trial;
        trial = old;
        likelihood = reached;
        return true;
    }
}
