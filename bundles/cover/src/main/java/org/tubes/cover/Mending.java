package org.tubes.cover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Delta;
import org.tubes.cover.Goal.Merit;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;
import org.tubes.search.Iteration;
import org.tubes.search.Iteration.Step;

/**
 * A departure from the paper. δ judges each feature alone, so the iteration ends near a good tube, with idle features
 * and without some useful ones. This drops, adds and exchanges one item at a time while the {@link Goal} gains.
 * δ still has its say: a new item must be essential among the points that it could move in or out.
 */
public final class Mending {
    private final Search search;
    private final Sample sample;
    private final Cube cube;
    private final Goal goal;
    private final Room room;
    private final long[] own;
    private final long[] other;
    private final Iteration iteration;

    public Mending(Search search, Goal goal, Room room, long[] own, long[] other) {
        this.search = search;
        this.goal = goal;
        this.room = room;
        this.own = own;
        this.other = other;
        sample = search.sample();
        cube = sample.cube();
        // A point of a sample stands for many rows, so γ alone would let σ rest on a single point.
        double least = sample.drawn() ? sample.weight(own) / 32 : 0;
        iteration =
                search.iteration(goal, own, other, Math.max(search.settings().gamma(), least));
    }

    public Iteration iteration() {
        return iteration;
    }

    public Merit merit(Step tube) {
        return merit(tube.n1(), tube.n2(), sample.length(tube.features()));
    }

    private Merit merit(double n1, double n2, double length) {
        return n1 > search.settings().gamma() ? goal.merit(n1, n2, length) : Merit.WORST;
    }

    /** The paper's iteration from a centre, with the weakest features of its last tube cut off. */
    public Optional<Step> from(int centre) {
        return iteration
                .from(centre, search.settings().iterations(), room.maxItems())
                .flatMap(tube -> shortened(tube.features()));
    }

    /** The best radius on the first few of these features, however many; then the required columns are put in. */
    private Optional<Step> shortened(List<Integer> ranked) {
        Best best = new Best(Merit.WORST);
        int most =
                Math.min(ranked.size(), room.maxItems() - room.requiredColumns().size());
        for (int k = most; k > 0; k -= 1 + k / 6) {
            List<Integer> first = ranked.subList(0, k);
            double length = sample.length(first);
            for (Step tube : iteration.radii(array(first)).subList(0, k)) {
                best.offer(first, -1, tube.atLeast(), merit(tube.n1(), tube.n2(), length));
            }
        }
        for (int column : room.requiredColumns()) {
            if (!uses(best.features, column)) {
                Best widened = new Best(Merit.WORST);
                Levels levels = new Levels(best.features, best.atLeast);
                additions(levels, column, column + 1, true, widened);
                if (!widened.found) {
                    return Optional.empty();
                }
                best = widened;
            }
        }
        return best.found ? Optional.of(iteration.counted(best.features, best.atLeast)) : Optional.empty();
    }

    public Step mended(Step start) {
        Best best = new Best(Merit.WORST);
        best.offer(start.features(), -1, start.atLeast(), merit(iteration.counted(start.features(), start.atLeast())));
        if (!best.found) {
            return iteration.counted(start.features(), start.atLeast());
        }
        // Merit rises at each move, but for rounding in the last place; the bound makes sure of an end.
        for (int move = 0; move < 4 * cube.columns() + 20 && search.run().proceed(); move++) {
            Best next = new Best(best.merit);
            Levels levels = new Levels(best.features, best.atLeast);
            removals(levels, next);
            if (best.features.size() < room.maxItems()) {
                additions(levels, 0, cube.columns(), true, next);
            }
            if (!next.found) {
                exchanges(best.features, best.atLeast, next);
            }
            if (!next.found
                    || Math.abs(next.merit.value() - best.merit.value()) < 1e-12 * Math.abs(best.merit.value())) {
                break;
            }
            best = next;
        }
        return iteration.counted(best.features, best.atLeast);
    }

    /** Each item dropped, with the count asked for kept or lowered; and the next radius on either side. */
    private void removals(Levels now, Best best) {
        List<Integer> features = now.features;
        int atLeast = now.atLeast;
        Layer edge = now.edge();
        Layer rim = now.rim;
        double length = sample.length(features);
        if (atLeast < features.size()) {
            best.offer(features, -1, atLeast + 1, merit(now.n1 - edge.n1, now.n2 - edge.n2, length));
        }
        if (atLeast > 1) {
            best.offer(features, -1, atLeast - 1, merit(now.n1 + rim.n1, now.n2 + rim.n2, length));
        }
        for (int feature : features) {
            List<Integer> rest = without(features, feature);
            if (required(feature)) {
                continue;
            }
            double shorter = sample.length(rest);
            if (atLeast <= rest.size()) {
                best.offer(rest, -1, atLeast, merit(now.n1 - edge.n1(feature), now.n2 - edge.n2(feature), shorter));
            }
            if (atLeast > 1 || rest.isEmpty()) {
                best.offer(
                        rest,
                        -1,
                        atLeast - 1,
                        merit(now.n1 + rim.n1 - rim.n1(feature), now.n2 + rim.n2 - rim.n2(feature), shorter));
            }
        }
    }

    /** Each feature of the unused columns in a range added, with the count asked for kept and, if {@code narrowing}, also raised. */
    private void additions(Levels now, int from, int to, boolean narrowing, Best best) {
        Layer edge = narrowing ? now.edge() : null;
        for (int column = from; column < to; column++) {
            int first = cube.firstFeature(column);
            int end = cube.firstFeature(column + 1);
            if (first == end || uses(now.features, column)) {
                continue;
            }
            double length = sample.length(with(now.features, first));
            boolean required = room.requiredColumns().contains(column);
            for (int feature = first; feature < end; feature++) {
                if (now.atLeast > 0 && now.rim.n1(feature) > 0) {
                    Merit wider = merit(now.n1 + now.rim.n1(feature), now.n2 + now.rim.n2(feature), length);
                    if (wider.beats(best.merit) && (required || now.rim.essential(feature))) {
                        best.offer(now.features, feature, now.atLeast, wider);
                    }
                }
                if (edge != null) {
                    Merit narrower =
                            merit(now.n1 - edge.n1 + edge.n1(feature), now.n2 - edge.n2 + edge.n2(feature), length);
                    if (narrower.beats(best.merit) && (required || edge.essential(feature))) {
                        best.offer(now.features, feature, now.atLeast + 1, narrower);
                    }
                }
            }
        }
    }

    private void exchanges(List<Integer> features, int atLeast, Best best) {
        for (int feature : features) {
            List<Integer> rest = without(features, feature);
            int column = cube.column(feature);
            boolean free = !required(feature);
            additions(new Levels(rest, atLeast), free ? 0 : column, free ? cube.columns() : column + 1, false, best);
        }
    }

    private boolean required(int feature) {
        return room.requiredColumns().contains(cube.column(feature));
    }

    private boolean uses(List<Integer> features, int column) {
        return features.stream().anyMatch(feature -> cube.column(feature) == column);
    }

    private static List<Integer> with(List<Integer> features, int added) {
        List<Integer> longer = new ArrayList<>(features);
        longer.add(added);
        return longer;
    }

    private static List<Integer> without(List<Integer> features, int dropped) {
        return features.stream().filter(feature -> feature != dropped).toList();
    }

    private static int[] array(List<Integer> features) {
        return features.stream().mapToInt(Integer::intValue).toArray();
    }

    /** A tube's counts, and the only points that one item can move: those just inside and those one item short. */
    private final class Levels {
        final List<Integer> features;
        final int atLeast;
        final double n1;
        final double n2;
        final Layer rim;
        private final long[] onEdge;
        private @Nullable Layer edge;

        Levels(List<Integer> features, int atLeast) {
            this.features = features;
            this.atLeast = atLeast;
            Counter met = cube.count(array(features));
            long[] inside = met.atLeast(atLeast);
            n1 = sample.weight(Bits.and(inside, own));
            n2 = sample.weight(Bits.and(inside, other));
            rim = new Layer(Bits.andNot(met.atLeast(atLeast - 1), inside));
            onEdge = Bits.andNot(inside, met.atLeast(atLeast + 1));
        }

        Layer edge() {
            if (edge == null) {
                edge = new Layer(onEdge);
            }
            return edge;
        }
    }

    /** The own and other points at one distance from the centre, in all and by feature. */
    private final class Layer {
        final double n1;
        final double n2;
        private final int ownPoints;
        private final long[] ownSums;
        private final long[] otherSums;

        Layer(long[] points) {
            n1 = sample.weight(Bits.and(points, own));
            n2 = sample.weight(Bits.and(points, other));
            ownPoints = Bits.countBoth(points, own);
            ownSums = cube.sums(Bits.and(points, own), sample.weights());
            otherSums = cube.sums(Bits.and(points, other), sample.weights());
        }

        /** Whether δ takes the feature when σ and the other class's mean are those of these points. */
        boolean essential(int feature) {
            if (n1 == 0 || n2 == 0) {
                return true;
            }
            Delta delta = search.run().delta();
            double sigma = n1(feature) / n1;
            double mean = n2(feature) / n2;
            return sigma >= delta.upper(mean, ownPoints, cube.columns())
                    || 1 - sigma <= delta.lower(1 - mean, ownPoints, cube.columns());
        }

        double n1(int feature) {
            return ownSums[feature] * sample.weights().unit();
        }

        double n2(int feature) {
            return otherSums[feature] * sample.weights().unit();
        }
    }

    /** The best tube offered so far; of equal ones, the first. */
    private static final class Best {
        List<Integer> features = List.of();
        int atLeast;
        Merit merit;
        boolean found;

        Best(Merit toBeat) {
            merit = toBeat;
        }

        /** Offers these features and, unless it is negative, one more. */
        void offer(List<Integer> base, int added, int least, Merit offered) {
            if (offered.beats(merit)) {
                features = added < 0 ? base : with(base, added);
                atLeast = least;
                merit = offered;
                found = true;
            }
        }
    }
}
