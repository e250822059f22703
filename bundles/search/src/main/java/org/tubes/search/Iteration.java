package org.tubes.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tubes.api.Delta;
import org.tubes.api.Psi;

/** The paper's iteration, formulas (4) to (6'), for the points {@code own} against the points {@code other}. */
public final class Iteration {
    private final Cube cube;
    private final Psi psi;
    private final Delta delta;
    private final long[] own;
    private final long[] other;
    private final Weights weights;
    private final double gamma;
    private final double ownTotal;
    private final double otherTotal;
    private final long[] otherSums;

    /** A tube of the cube: at least {@code atLeast} of the features, with its n₁, n₂ and Ψ. */
    public record Step(List<Integer> features, int atLeast, double n1, double n2, double quality) {
        public int[] featureArray() {
            return features.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** A radius counts only if the tube then holds more than {@code gamma} of its own points. */
    public Iteration(Cube cube, Psi psi, Delta delta, long[] own, long[] other, Weights weights, double gamma) {
        this.cube = cube;
        this.psi = psi;
        this.delta = delta;
        this.own = own;
        this.other = other;
        this.weights = weights;
        this.gamma = gamma;
        ownTotal = weights.sum(own) * weights.unit();
        otherTotal = weights.sum(other) * weights.unit();
        otherSums = cube.sums(other, weights);
    }

    /** Iterates from a point until the quality stops rising, at most {@code iterations} times. */
    public Optional<Step> from(int centre, int iterations, int maxItems) {
        Optional<Step> tube = start(centre).flatMap(first -> next(first, maxItems));
        for (int i = 1; i < iterations && tube.isPresent(); i++) {
            double reached = tube.get().quality();
            Optional<Step> next = next(tube.get(), maxItems).filter(step -> step.quality() > reached);
            if (next.isEmpty()) {
                break;
            }
            tube = next;
        }
        return tube;
    }

    /** The first tube: centred on a point, with every column essential. A column's middle cut stands for it. */
    public Optional<Step> start(int centre) {
        return withBestRadius(IntStream.range(0, cube.columns())
                .map(column -> featureOf(centre, column))
                .filter(feature -> feature >= 0)
                .toArray());
    }

    private int featureOf(int centre, int column) {
        int first = cube.firstFeature(column);
        int end = cube.firstFeature(column + 1);
        if (first < end && cube.isCut(first)) {
            int middle = first + (end - first - 1) / 4 * 2;
            middle -= cube.isCut(middle) ? 0 : 2;
            if (cube.meets(centre, middle) || cube.meets(centre, middle + 1)) {
                return cube.meets(centre, middle) ? middle : middle + 1;
            }
        }
        for (int feature = first; feature < end; feature += 2) {
            if (cube.meets(centre, feature)) {
                return feature;
            }
        }
        return first < end && cube.meets(centre, first + 1) ? first + 1 : -1;
    }

    /** One iteration: σ over the tube's own points, the essential features by δ, and the radius by Ψ. */
    public Optional<Step> next(Step tube, int maxItems) {
        long[] inside = Bits.and(cube.count(tube.featureArray()).atLeast(tube.atLeast()), own);
        long[] sums = cube.sums(inside, weights);
        double points = Bits.count(inside);
        int[] essential = new int[cube.columns()];
        double[] gaps = new double[cube.columns()];
        for (int feature = 0; feature < sums.length; feature++) {
            double sigma = sums[feature] * weights.unit() / tube.n1(); // (4)
            double otherMean = otherSums[feature] * weights.unit() / otherTotal;
            int column = cube.column(feature);
            double gap = Math.abs(sigma - otherMean);
            if (gap > gaps[column]) {
                boolean one = sigma >= delta.upper(otherMean, points, cube.columns());
                if (one || sigma <= delta.lower(otherMean, points, cube.columns())) {
                    essential[column] = one ? feature : feature ^ 1;
                    gaps[column] = gap;
                }
            }
        }
        int[] features = IntStream.range(0, cube.columns())
                .filter(column -> gaps[column] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(column -> -gaps[column]))
                .limit(maxItems)
                .mapToInt(column -> essential[column])
                .toArray();
        return withBestRadius(features);
    }

    /** Formula (5): the radius with the largest Ψ, and of equal ones the smallest. */
    public Optional<Step> withBestRadius(int[] features) {
        Counter met = cube.count(features);
        long[] ownAt = met.levels(own, weights);
        long[] otherAt = met.levels(other, weights);
        List<Integer> essential = Arrays.stream(features).boxed().toList();
        Step best = null;
        double n1 = 0;
        double n2 = 0;
        for (int atLeast = features.length; atLeast > 0; atLeast--) {
            n1 += ownAt[atLeast] * weights.unit();
            n2 += otherAt[atLeast] * weights.unit();
            if (n1 > gamma) {
                double quality = psi.quality(n1, n2, ownTotal, otherTotal);
                if (best == null || quality > best.quality()) {
                    best = new Step(essential, atLeast, n1, n2, quality);
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
