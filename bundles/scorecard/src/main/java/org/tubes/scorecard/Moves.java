package org.tubes.scorecard;

import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;

/**
 * Weighs every change to one shape: add an item, drop one, or shift a cut. An item changes a row's level only if the
 * row's count is on the ramp, so histograms of the ramp's foot, middle and top give all these gains at once.
 */
final class Moves {
    private final Climb climb;
    private final Cube cube;
    private final Gains gains;
    private final Shape shape;
    private final long[] atCount;
    private final long[] foot;
    private final long[] middle;
    private final long[] top;

    private Shape best;
    private double bestWorth = Double.NEGATIVE_INFINITY;

    Moves(Climb climb, Shape shape, Counter met, long[] atCount) {
        this.climb = climb;
        this.shape = shape;
        this.atCount = atCount;
        cube = climb.cube;
        gains = climb.gains;
        best = shape;
        foot = sumsAt(met, shape.low, shape.low);
        middle = sumsAt(met, shape.low + 1, shape.high - 1);
        top = sumsAt(met, shape.high, shape.high);
    }

    /** The best change so far, or the shape itself if there is none. */
    Shape best() {
        return best;
    }

    double bestWorth() {
        return bestWorth;
    }

    private long[] sumsAt(Counter met, int from, int to) {
        if (from < 0 || from > to) {
            return climb.zeros;
        }
        Pull pull = climb.pull;
        int[] members = Bits.rows(Bits.and(Bits.andNot(met.atLeast(from), met.atLeast(to + 1)), pull.active));
        long[] amounts = new long[members.length];
        for (int i = 0; i < members.length; i++) {
            amounts[i] = Pull.atLevel(pull.amounts[members[i]], (from == to ? from : met.get(members[i])) - shape.low);
        }
        return cube.sums(members, amounts);
    }

    /** The sums of g·z, h·z and h·z² if the present counts went through another ramp. */
    private double[] under(int low, int high) {
        double[] sums = new double[3];
        for (int count = Math.max(0, low + 1); count < atCount.length; count++) {
            double level = Math.min(count, high) - low;
            sums[0] += level * Pull.slope(atCount[count]);
            sums[1] += level * Pull.curve(atCount[count]);
            sums[2] += level * level * Pull.curve(atCount[count]);
        }
        return sums;
    }

    /** Tries each feature as one more item, with the ramp raised, kept or lengthened. */
    void tryAdding(boolean[] alwaysBarred, int maxSteps) {
        boolean[] barred = alwaysBarred.clone();
        for (int feature : shape.features) {
            Overlaps.bar(cube, feature, barred);
        }
        tryAdding(shape.low + 1, shape.high + 1, barred);
        if (shape.size() > 0) {
            tryAdding(shape.low, shape.high, barred);
            if (shape.steps() < maxSteps) {
                tryAdding(shape.low, shape.high + 1, barred);
            }
        }
    }

    private void tryAdding(int low, int high, boolean[] barred) {
        double[] base = under(low, high);
        long useFoot = low == shape.low ? -1 : 0;
        long useTop = high > shape.high ? -1 : 0;
        int ones = 1 - 2 * (low - shape.low);
        double price = climb.price(shape.size() + 1, high - low);
        double gz = base[0];
        double hz = base[1];
        double hzz = base[2] + gains.ridge(high - low);
        double bar = (bestWorth + price) / gains.halfUnit;
        int chosen = -1;
        // This is Gains.of, multiplied out so that the hottest loop of the search has no division.
        for (int feature = 0; feature < barred.length; feature++) {
            long lifted = (foot[feature] & useFoot) + middle[feature] + (top[feature] & useTop);
            int curve = Pull.curve(lifted);
            double mean = (hz + curve) * gains.perCurve;
            double slope = gains.sign * (gz + Pull.slope(lifted) - gains.totalSlope * mean);
            double spread = hzz + (2 * Pull.curveTimesLevel(lifted) + ones * curve) - (hz + curve) * mean;
            double squared = slope * Math.abs(slope);
            if (squared > bar * spread && !barred[feature] && curve > 0) {
                bar = squared / spread;
                chosen = feature;
            }
        }
        if (chosen >= 0) {
            offer(shape.adding(chosen, low, high), bar * gains.halfUnit);
        }
    }

    /** Tries the shape without one item, with the ramp kept, lowered or shortened. */
    void tryDropping(int index) {
        int feature = shape.features[index];
        tryDropping(index, shape.low, shape.high, middle[feature] + top[feature]);
        tryDropping(index, shape.low - 1, shape.high - 1, foot[feature] + middle[feature]);
        tryDropping(index, shape.low, shape.high - 1, middle[feature]);
    }

    private void tryDropping(int index, int low, int high, long lowered) {
        if (low >= 0 && high > low && high < shape.size()) {
            double[] base = under(low, high);
            double squares = 2.0 * Pull.curveTimesLevel(lowered) + (low < shape.low ? 1 : -1) * Pull.curve(lowered);
            offer(
                    shape.dropping(index, low, high),
                    gains.of(
                            base[0] - Pull.slope(lowered),
                            base[1] - Pull.curve(lowered),
                            base[2] - squares,
                            high - low));
        }
    }

    /** Tries each other place for one item's cut. */
    void tryShifting(int index) {
        int feature = shape.features[index];
        if (!cube.isCut(feature)) {
            return;
        }
        double[] base = under(shape.low, shape.high);
        double price = climb.price(shape.size(), shape.steps());
        int column = cube.column(feature);
        int end = cube.firstFeature(column + 1) - (cube.hasGaps(column) ? 2 : 0);
        for (int other = cube.firstFeature(column) + (feature & 1); other < end; other += 2) {
            int way = ((feature & 1) == 0) == (other > feature) ? 1 : -1;
            long[] edge = way > 0 ? foot : top;
            long moved = way * (edge[other] + middle[other] - edge[feature] - middle[feature]);
            double gain = gains.of(
                    base[0] + way * Pull.slope(moved),
                    base[1] + way * Pull.curve(moved),
                    base[2] + way * 2.0 * Pull.curveTimesLevel(moved) + Pull.curve(moved),
                    shape.steps());
            if (gain - price > bestWorth && other != feature && !shape.has(other ^ 1)) {
                offer(shape.replacing(index, other), gain);
            }
        }
    }

    private void offer(Shape changed, double gain) {
        double worth = gain - climb.price(changed.size(), changed.steps());
        if (worth > bestWorth) {
            best = changed;
            bestWorth = worth;
        }
    }
}
