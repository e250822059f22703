package org.tubes.scorecard;

import org.tubes.search.Counter;
import org.tubes.search.Cube;

/** Improves a shape by its best move, again and again. */
final class Climb {
    private static final double EPSILON = 1e-6;

    private final Cube cube;
    private final Pull pull;
    private final Gains gains;
    private final boolean[] barred;
    private final int maxItems;

    /** A shape, and its promised gain less its price. */
    record Found(Shape shape, double worth) {
        static final Found NOTHING = new Found(Shape.EMPTY, Double.NEGATIVE_INFINITY);
    }

    Climb(Cube cube, Pull pull, Gains gains, boolean[] barred, int maxItems) {
        this.cube = cube;
        this.pull = pull;
        this.gains = gains;
        this.barred = barred;
        this.maxItems = maxItems;
    }

    /**
     * The best shape met on the way. Up to {@code patience} additions in a row may lose, which crosses plateaus. A full
     * shape may take one item too many if it then drops another, which is a swap.
     */
    Found from(Shape seed, int patience) {
        Found best = Found.NOTHING;
        Shape shape = seed;
        int gambles = 0;
        for (int turn = 0; turn < 4 * maxItems + 8; turn++) {
            Counter met = cube.count(shape.features);
            long[] atCount = met.levels(pull.active, pull.weights());
            Found here = withBestRamp(shape, atCount);
            boolean tooLong = shape.size() > maxItems;
            if (!tooLong && here.worth > best.worth + EPSILON) {
                best = here;
                gambles = 0;
            }
            Moves moves = new Moves(cube, pull, gains, here.shape, met, atCount);
            if (!tooLong) {
                moves.tryAdding(barred);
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

    private Found withBestRamp(Shape shape, long[] atCount) {
        Shape chosen = shape;
        double best = Double.NEGATIVE_INFINITY;
        long above = 0;
        for (int high = shape.size(); high > 0; high--) {
            double gz = 0;
            double hz = 0;
            double hzz = 0;
            long lifted = above;
            for (int low = high - 1; low >= Math.max(0, high - Shape.MAX_STEPS); low--) {
                // Lowering the ramp's foot lifts every row above it by one level.
                lifted += atCount[low + 1];
                gz += Pull.slope(lifted);
                hzz += 2 * hz + Pull.curve(lifted);
                hz += Pull.curve(lifted);
                double worth = gains.of(gz, hz, hzz, high - low);
                if (worth > best) {
                    best = worth;
                    chosen = new Shape(shape.features, low, high);
                }
            }
            above += atCount[high];
        }
        return new Found(chosen, best - gains.prices.items(shape));
    }
}
