package org.tubes.scorecard;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.tubes.api.Run;
import org.tubes.search.Bits;
import org.tubes.search.Cube;
import org.tubes.search.Iteration;
import org.tubes.search.Weights;

/** Starting tubes from the paper's iteration, on rows weighed by how wrong the model still is about them. */
final class Seeds {
    private static final int ITERATIONS = 3;

    private final Iteration iteration;
    private final int[] candidates;
    private final long[] sizes;
    private final long total;

    Seeds(Cube cube, Pull pull, int sign, Run run) {
        long[] own = Bits.none(cube.rows());
        long[] other = Bits.none(cube.rows());
        sizes = new long[cube.rows()];
        for (int row : Bits.rows(pull.active)) {
            int slope = sign * Pull.slope(pull.amounts[row]);
            sizes[row] = Math.abs(slope);
            own[row >>> 6] |= (long) (-slope >>> 31) << row;
            other[row >>> 6] |= (long) (slope >>> 31) << row;
        }
        Weights weights = new Weights(sizes, pull.unit);
        candidates = Bits.count(other) == 0 ? new int[0] : Bits.rows(own);
        total = weights.sum(own);
        iteration = new Iteration(cube, run.psi(), run.delta(), own, other, weights, 0);
    }

    /** The tube that the iteration reaches from a centre drawn by weight, without its barred features. */
    Optional<Shape> draw(int maxItems, boolean[] barred, SplittableRandom random) {
        if (candidates.length == 0) {
            return Optional.empty();
        }
        return iteration.from(centre(random), ITERATIONS, maxItems).map(step -> {
            int[] features = Arrays.stream(step.featureArray())
                    .filter(feature -> !barred[feature])
                    .toArray();
            int atLeast = Math.min(step.atLeast(), features.length);
            return new Shape(features, atLeast - 1, atLeast);
        });
    }

    private int centre(SplittableRandom random) {
        long left = random.nextLong(total);
        int i = 0;
        while (left >= sizes[candidates[i]]) {
            left -= sizes[candidates[i++]];
        }
        return candidates[i];
    }
}
