package org.tubes.checklist;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.tubes.api.Run;
import org.tubes.search.Bits;
import org.tubes.search.Cube;
import org.tubes.search.Iteration;
import org.tubes.search.Weights;

/** Finds good lists without proof. The better the list that branch and bound starts from, the more it can cut. */
final class Restarts {
    private static final int ITERATIONS = 3;
    private static final int SEEDS = 4;
    private static final int WAVE = 4;
    private static final int FRUITLESS_WAVES = 30;

    private final Problem problem;
    private final Candidates candidates;
    private final SortedRows rows;
    private final Run run;
    private final Iteration iteration;

    Restarts(Problem problem, Candidates candidates, SortedRows rows, Cube cube, Run run) {
        this.problem = problem;
        this.candidates = candidates;
        this.rows = rows;
        this.run = run;
        long[] own = Bits.where(cube.rows(), row -> row < rows.positiveRows());
        long[] other = Bits.andNot(Bits.all(cube.rows()), own);
        iteration = new Iteration(cube, run.psi(), run.delta(), own, other, Weights.of(rows.block()), 0);
    }

    /** The best of a few of the paper's tubes, and of a list grown from the best single condition, each polished. */
    Pick first(Budget budget) {
        return run
                .workers()
                .map(SEEDS, i -> descend(i == 0 ? new int[0] : tube(random(i)), i, budget.part(1.0 / SEEDS)))
                .stream()
                .reduce(problem.objective::better)
                .orElseThrow();
    }

    /** Tries more tubes, and shakes the best list out of its local optimum, until that stops paying. */
    Pick further(Pick start, Budget budget) {
        Pick best = start;
        for (int wave = 1, fruitless = 0; fruitless < FRUITLESS_WAVES && budget.spend(0); wave++, fruitless++) {
            Pick shaken = best;
            int number = wave * WAVE;
            double share = budget.left() / WAVE;
            List<Budget> parts =
                    IntStream.range(0, WAVE).mapToObj(i -> budget.of(share)).toList();
            List<Pick> found = run.workers().map(WAVE, i -> {
                Random random = random(number + i);
                return descend(i == 0 ? tube(random) : shake(shaken, random), random.nextInt(SEEDS), parts.get(i));
            });
            parts.forEach(part -> budget.spend((long) (share - part.left())));
            best = found.stream().reduce(best, problem.objective::better);
            fruitless = best.same(shaken) ? fruitless : 0;
        }
        return best;
    }

    private Pick descend(int[] wanted, int leniency, Budget budget) {
        Polisher lenient = new Polisher(problem, problem.objective.lenient(0.25 * (1 << leniency)), budget);
        Pick near = lenient.polish(lenient.start(wanted), 1);
        // Unless a floor bound it, the strict objective has the same optimum.
        return problem.objective.keepsFloors(near)
                ? near
                : new Polisher(problem, problem.objective, budget.part(0.5)).polish(near, 1);
    }

    private int[] tube(Random random) {
        return iteration
                .from(random.nextInt(rows.positiveRows()), ITERATIONS, problem.maxItems)
                .map(step -> Arrays.stream(step.featureArray())
                        .map(candidates::ofFeature)
                        .filter(candidate -> candidate != Candidates.NONE)
                        .toArray())
                .orElse(new int[0]);
    }

    /** About half the items, and two new ones that lean towards the better candidates. */
    private int[] shake(Pick pick, Random random) {
        int[] pool = problem.pool;
        int[] fresh = IntStream.range(0, pool.length == 0 ? 0 : 2)
                .map(i -> pool[Math.max(random.nextInt(pool.length), random.nextInt(pool.length))])
                .toArray();
        return IntStream.concat(
                        Arrays.stream(fresh), Arrays.stream(pick.items()).filter(item -> random.nextBoolean()))
                .toArray();
    }

    private Random random(int task) {
        return new Random(new Random(run.seed()).nextLong() + task * 0x9E3779B97F4A7C15L);
    }
}
