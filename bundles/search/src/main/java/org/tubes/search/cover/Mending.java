package org.tubes.search.cover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;
import org.tubes.search.Iteration;
import org.tubes.search.Iteration.Step;
import org.tubes.search.cover.Goal.Merit;

/**
 * A departure from the paper. δ judges each feature alone, so the iteration ends near a good tube, with idle features
 * and without some useful ones. This drops, adds and exchanges one item at a time while the {@link Goal} gains.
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
        iteration = search.iteration(goal, own, other);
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
                additions(levels, cube.firstFeature(column), cube.firstFeature(column + 1), true, widened);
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
                additions(levels, 0, cube.features(), true, next);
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
            if (!leavesRequired(rest, feature)) {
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

    /** Each of these features added, with the count asked for kept and, if {@code narrowing}, also raised. */
    private void additions(Levels now, int from, int to, boolean narrowing, Best best) {
        Layer edge = narrowing ? now.edge() : null;
        int column = -1;
        double length = 0;
        boolean used = false;
        for (int feature = from; feature < to; feature++) {
            if (cube.column(feature) != column) {
                column = cube.column(feature);
                length = sample.length(with(now.features, feature));
                used = uses(now.features, column);
            }
            if (used && clashes(now.features, feature)) {
                continue;
            }
            if (now.atLeast > 0 && now.rim.n1(feature) > 0) {
                best.offer(
                        now.features,
                        feature,
                        now.atLeast,
                        merit(now.n1 + now.rim.n1(feature), now.n2 + now.rim.n2(feature), length));
            }
            if (edge != null) {
                best.offer(
                        now.features,
                        feature,
                        now.atLeast + 1,
                        merit(now.n1 - edge.n1 + edge.n1(feature), now.n2 - edge.n2 + edge.n2(feature), length));
            }
        }
    }

    private void exchanges(List<Integer> features, int atLeast, Best best) {
        for (int feature : features) {
            List<Integer> rest = without(features, feature);
            int column = cube.column(feature);
            boolean free = leavesRequired(rest, feature);
            additions(
                    new Levels(rest, atLeast),
                    free ? 0 : cube.firstFeature(column),
                    free ? cube.features() : cube.firstFeature(column + 1),
                    false,
                    best);
        }
    }

    /** Two items of one column may be the ends of an interval, or categories of one set; none may imply another. */
    private boolean clashes(List<Integer> features, int added) {
        for (int feature : features) {
            if (cube.column(feature) == cube.column(added)) {
                boolean sameSide = (feature & 1) == (added & 1);
                boolean missing = cube.asksIfMissing(feature) || cube.asksIfMissing(added);
                if (missing || feature >> 1 == added >> 1 || sameSide == cube.isCut(added)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean leavesRequired(List<Integer> rest, int dropped) {
        return !room.requiredColumns().contains(cube.column(dropped)) || uses(rest, cube.column(dropped));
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
        private final long[] ownSums;
        private final long[] otherSums;

        Layer(long[] points) {
            n1 = sample.weight(Bits.and(points, own));
            n2 = sample.weight(Bits.and(points, other));
            ownSums = cube.sums(Bits.and(points, own), sample.weights());
            otherSums = cube.sums(Bits.and(points, other), sample.weights());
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
