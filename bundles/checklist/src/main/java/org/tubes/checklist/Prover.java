package org.tubes.checklist;

import java.util.List;
import java.util.Optional;
import org.tubes.api.Workers;

/**
 * Searches all lists of one size. Subtrees run in waves; each starts from the best list of the earlier waves, so the
 * result does not depend on which thread finishes first.
 */
final class Prover {
    /** First items in a wave. */
    private static final int WAVE = 8;

    private final Problem problem;
    private final Workers workers;
    private Pick best;

    Prover(Problem problem, Workers workers, Pick best) {
        this.problem = problem;
        this.workers = workers;
        this.best = best;
    }

    Pick best() {
        return best;
    }

    /** Whether the budget was enough to show that no list of this size both beats {@link #best} and is below the cap. */
    boolean settle(int size, double cap, Budget budget) {
        int[] required = problem.requiredItems();
        if (size <= required.length || limit(size, cap) <= 0) {
            if (size == required.length && problem.unusedRequirement(required, size) == Candidates.NONE) {
                best = problem.objective.better(best, new Stem(problem, required).best(problem.objective));
            }
            return true;
        }
        int[] order = problem.pool.clone();
        int requirement = problem.unusedRequirement(required, required.length);
        int branches =
                requirement == Candidates.NONE ? order.length : problem.toFront(order, order.length, requirement);
        // From the end, where the best items are and the subtrees are small.
        for (int end = branches; end > 0; end -= WAVE) {
            int last = end - 1;
            double below = limit(size, cap);
            List<Optional<Pick>> found = workers.map(
                    Math.min(WAVE, end) * size,
                    task -> subtree(order, last - task / size, size, task % size + 1, below, budget));
            if (budget.overspent()) {
                // Whether a wave overspends is the same on any number of threads, but what it found by then is not.
                return false;
            }
            for (Optional<Pick> pick : found) {
                best = problem.objective.better(best, pick.orElse(best));
            }
            if (budget.exhausted()) {
                return false;
            }
        }
        return true;
    }

    /** The least work that a size can take: no row has a certain mistake before half the items are chosen. */
    double leastWork(int size) {
        double nodes = 1;
        int blind = (size + 1) / 2 - problem.required - problem.requirements;
        for (int i = 0; i < blind; i++) {
            nodes *= (double) Math.max(0, problem.pool.length - size - 2 * i) / (i + 1);
        }
        return nodes * problem.work();
    }

    private double limit(int size, double cap) {
        return Math.min(cap, problem.objective.toBeat(best, size));
    }

    private Optional<Pick> subtree(int[] order, int first, int size, int atLeast, double below, Budget budget) {
        if (budget.exhausted()) {
            return Optional.empty();
        }
        int[] items = Problem.plus(problem.requiredItems(), order[first]);
        Stem stem = new Stem(problem, items);
        budget.spend(stem.work());
        int[] pool = size == items.length ? new int[0] : problem.fitting(order, first + 1, items);
        return new BranchAndBound(problem, problem.objective, budget, stem, size, atLeast).solve(pool, below);
    }
}
