package org.tubes.scorecard;

import org.tubes.search.Counter;
import org.tubes.search.Cube;

/** Improves a shape by its best move, again and again. */
final class Climb {
    private static final double EPSILON = 1e-6;

    final Cube cube;
    final Pull pull;
    final Gains gains;
    final long[] zeros;
    private final Prices prices;
    private final double surcharge;
    private final boolean[] barred;

    /**
     * A shape and what it promises.
     *
     * @param worth the gain less the price
     * @param edge how much of the gain a plain count of its items would not give
     */
    record Found(Shape shape, double gain, double worth, double edge) {
        static final Found NOTHING = new Found(Shape.EMPTY, 0, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    /** Each item costs {@code surcharge} more than {@link Prices#tube} says. */
    Climb(Cube cube, Pull pull, Gains gains, Prices prices, double surcharge, boolean[] barred) {
        this.cube = cube;
        this.pull = pull;
        this.gains = gains;
        this.prices = prices;
        this.surcharge = surcharge;
        this.barred = barred;
        zeros = new long[cube.features()];
    }

    double price(int size, int steps) {
        return prices.tube(size, steps) + surcharge * size;
    }

    /**
     * The best shape met on the way. Up to {@code patience} additions in a row may lose, which crosses plateaus. A full
     * shape may take one item too many if it then drops another, which is a swap.
     */
    Found from(Shape seed, int maxItems, int maxSteps, int patience) {
        Found best = Found.NOTHING;
        Shape shape = seed;
        int gambles = 0;
        for (int turn = 0; turn < 4 * maxItems + 8; turn++) {
            Counter met = cube.count(shape.features);
            long[] atCount = met.levels(pull.active, pull.weights());
            Found here = withBestRamp(shape, atCount, maxSteps);
            boolean tooLong = shape.size() > maxItems;
            if (!tooLong && here.worth > best.worth + EPSILON) {
                best = here;
                gambles = 0;
            }
            Moves moves = new Moves(this, here.shape, met, atCount);
            if (!tooLong) {
                moves.tryAdding(barred, maxSteps);
            }
            Shape longer = moves.best();
            for (int index = 0; index < shape.size(); index++) {
                moves.tryDropping(index);
                if (!tooLong) {
                    moves.tryShifting(index);
                }
            }
            if (moves.bestWorth() > best.worth + EPSILON) {
                shape = moves.best();
            } else if (gambles++ < patience && longer.size() > shape.size()) {
                shape = longer;
            } else {
                break;
            }
        }
        return best;
    }

    private Found withBestRamp(Shape shape, long[] atCount, int maxSteps) {
        Found best = Found.NOTHING;
        double even = shape.size() < 2 ? Double.POSITIVE_INFINITY : evenGain(atCount);
        long above = 0;
        for (int high = shape.size(); high > 0; high--) {
            double gz = 0;
            double hz = 0;
            double hzz = 0;
            long lifted = above;
            for (int low = high - 1; low >= Math.max(0, high - maxSteps); low--) {
                // Lowering the ramp's foot lifts every row above it by one level.
                lifted += atCount[low + 1];
                gz += Pull.slope(lifted);
                hzz += 2 * hz + Pull.curve(lifted);
                hz += Pull.curve(lifted);
                double gain = gains.of(gz, hz, hzz, high - low);
                double worth = gain - price(shape.size(), high - low);
                if (worth > best.worth) {
                    best = new Found(new Shape(shape.features, low, high), gain, worth, gain - even);
                }
            }
            above += atCount[high];
        }
        return best;
    }

    /** The gain if every item met gave the same points. */
    private double evenGain(long[] atCount) {
        double gz = 0;
        double hz = 0;
        double hzz = 0;
        for (int count = 1; count < atCount.length; count++) {
            gz += (double) count * Pull.slope(atCount[count]);
            hz += (double) count * Pull.curve(atCount[count]);
            hzz += (double) count * count * Pull.curve(atCount[count]);
        }
        return gains.of(gz, hz, hzz, 1);
    }
}
