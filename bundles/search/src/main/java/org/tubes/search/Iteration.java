package org.tubes.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    private final double[] otherMeans;
    private final boolean literal;

    /** A tube of the cube: at least {@code atLeast} of the features, with its n₁, n₂ and Ψ. */
    public record Step(List<Integer> features, int atLeast, double n1, double n2, double quality) {
        public int[] featureArray() {
            return features.stream().mapToInt(Integer::intValue).toArray();
        }

        /** The left side of inequality (3). */
        public double q() {
            return n2 / (n1 + n2);
        }

        public boolean sameTube(Step that) {
            return atLeast == that.atLeast && Set.copyOf(features).equals(Set.copyOf(that.features));
        }
    }

    /** A feature that δ declared essential: the centre has 1 there if σ reached δ₁, and 0 if it fell to δ₀. */
    public record Essential(int feature, boolean one, double gap) {
        /** The feature that the centre meets. */
        public int item() {
            return one ? feature : feature ^ 1;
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
        otherMeans = means(other);
        literal = false;
    }

    private Iteration(Iteration base) {
        cube = base.cube;
        psi = base.psi;
        delta = base.delta;
        own = base.own;
        other = base.other;
        weights = base.weights;
        ownTotal = base.ownTotal;
        otherTotal = base.otherTotal;
        otherMeans = base.otherMeans;
        gamma = base.gamma;
        literal = true;
    }

    /** As in the paper, a tube may be the whole cube, and δ alone decides, even where σ is the other class's mean. */
    public Iteration literal() {
        return new Iteration(this);
    }

    /** Iterates from a point while the quality does not deteriorate, at most {@code iterations} times. */
    public Optional<Step> from(int centre, int iterations, int maxItems) {
        return from(centredOn(cube, centre), iterations, maxItems);
    }

    /** The same from a point that is given by the features that it meets, and need not be one of this cube's. */
    public Optional<Step> from(int[] centre, int iterations, int maxItems) {
        Optional<Step> tube = withBestRadius(centre).flatMap(first -> next(first, maxItems));
        for (int i = 1; i < iterations && tube.isPresent(); i++) {
            Step last = tube.get();
            Optional<Step> next = next(last, maxItems);
            if (next.isEmpty()
                    || next.get().quality() < last.quality()
                    || next.get().sameTube(last)) {
                break;
            }
            tube = next;
        }
        return tube;
    }

    /** The first tube: centred on a point, with every column essential. */
    public Optional<Step> start(int centre) {
        return withBestRadius(centredOn(cube, centre));
    }

    /** One iteration: σ over the tube's own points, the essential features by δ, and the radius by Ψ. */
    public Optional<Step> next(Step tube, int maxItems) {
        return withBestRadius(essential(ownIn(tube)).stream()
                .limit(maxItems)
                .mapToInt(Essential::item)
                .toArray());
    }

    /** The own points that a tube holds. */
    private long[] ownIn(Step tube) {
        return Bits.and(cube.count(tube.featureArray()).atLeast(tube.atLeast()), own);
    }

    /** Formula (4): the mean of every feature over these points, or 0 if there are none. */
    public double[] means(long[] points) {
        long[] sums = cube.sums(points, weights);
        double total = Math.max(1, weights.sum(points));
        double[] means = new double[sums.length];
        Arrays.setAll(means, feature -> sums[feature] / total);
        return means;
    }

    /**
     * The features whose σ over these points is at most δ₀ or at least δ₁. A column counts once, by its feature with
     * the widest gap between σ and the other class's mean. The widest gaps come first, and of equal ones the leftmost.
     */
    public List<Essential> essential(long[] points) {
        double[] sigma = means(points);
        double count = (double) weights.cases(points);
        List<Essential> essential = new ArrayList<>();
        for (int column = 0; column < cube.columns(); column++) {
            int best = -1;
            boolean bestIsOne = false;
            double widest = literal ? -1 : 0;
            for (int feature : coordinates(column)) {
                double mean = otherMeans[feature];
                double gap = Math.abs(sigma[feature] - mean);
                if (gap > widest) {
                    boolean one = sigma[feature] >= delta.upper(mean, count, cube.columns());
                    if (one || sigma[feature] <= delta.lower(mean, count, cube.columns())) {
                        best = feature;
                        bestIsOne = one;
                        widest = gap;
                    }
                }
            }
            if (best >= 0) {
                essential.add(new Essential(best, bestIsOne, widest));
            }
        }
        essential.sort(Comparator.comparingDouble(feature -> -feature.gap()));
        return essential;
    }

    /** A column's features, but only one of two exact opposites: that above a cut, or that equal to a category. */
    public int[] coordinates(int column) {
        int first = cube.firstFeature(column);
        int end = cube.firstFeature(column + 1);
        int stride = cube.hasGaps(column) ? 1 : 2;
        int start = stride == 2 && first < end && cube.isCut(first) ? first + 1 : first;
        int[] features = new int[(end - first) / stride];
        Arrays.setAll(features, i -> start + i * stride);
        return features;
    }

    /** The sum in formulas (6) and (6'). */
    public double otherMean(int feature) {
        return otherMeans[feature];
    }

    /** Formula (5): of the radii that hold more than γ own points, that with the largest Ψ; if several, the smallest. */
    public Optional<Step> withBestRadius(int[] features) {
        Step best = null;
        for (Step tube : radii(features)) {
            boolean counts = tube.n1() > gamma && (literal || tube.atLeast() > 0);
            if (counts && (best == null || tube.quality() > best.quality())) {
                best = tube;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The tubes on these features, from radius 0 to the whole cube. */
    public List<Step> radii(int[] features) {
        Counter met = cube.count(features);
        long[] ownAt = met.levels(own, weights);
        long[] otherAt = met.levels(other, weights);
        List<Integer> essential = Arrays.stream(features).boxed().toList();
        List<Step> tubes = new ArrayList<>(features.length + 1);
        double n1 = 0;
        double n2 = 0;
        for (int atLeast = features.length; atLeast >= 0; atLeast--) {
            n1 += ownAt[atLeast] * weights.unit();
            n2 += otherAt[atLeast] * weights.unit();
            tubes.add(new Step(essential, atLeast, n1, n2, psi.quality(n1, n2, ownTotal, otherTotal)));
        }
        return tubes;
    }

    /** This tube, with the n₁, n₂ and Ψ that it has here. */
    public Step counted(List<Integer> features, int atLeast) {
        return radii(features.stream().mapToInt(Integer::intValue).toArray()).get(features.size() - atLeast);
    }

    /** For each column, a feature that the point meets. The middle cut stands for a column of numbers. */
    public static int[] centredOn(Cube cube, int point) {
        return IntStream.range(0, cube.columns())
                .map(column -> featureOf(cube, point, column))
                .filter(feature -> feature >= 0)
                .toArray();
    }

    private static int featureOf(Cube cube, int point, int column) {
        int first = cube.firstFeature(column);
        int end = cube.firstFeature(column + 1);
        if (first < end && cube.isCut(first)) {
            int middle = first + (end - first - 1) / 4 * 2;
            middle -= cube.isCut(middle) ? 0 : 2;
            if (cube.meets(point, middle) || cube.meets(point, middle + 1)) {
                return cube.meets(point, middle) ? middle : middle + 1;
            }
        }
        for (int feature = first; feature < end; feature += 2) {
            if (cube.meets(point, feature)) {
                return feature;
            }
        }
        return first < end && cube.meets(point, first + 1) ? first + 1 : -1;
    }
}
