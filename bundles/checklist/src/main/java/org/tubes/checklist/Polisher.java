package org.tubes.checklist;

import java.util.Arrays;

/** Local search: drops a few items of a list and finds the best few to put in their place, until nothing gains. */
record Polisher(Problem problem, Objective objective, Budget budget) {
    private static final int KEEP = -1;

    /** Changes up to {@code width} items, 1 or 2, at a time. */
    Pick polish(Pick start, int width) {
        Pick best = start;
        Pick before;
        do {
            before = best;
            best = bestNeighbour(best, 1);
            if (width > 1 && best.same(before)) {
                best = bestNeighbour(best, 2);
            }
        } while (!best.same(before) && !budget.exhausted());
        return best;
    }

    private Pick bestNeighbour(Pick pick, int width) {
        Pick best = regrow(pick, pick.items(), width, pick);
        // Items ascend, so the required ones come first.
        for (int first = problem.required; first < pick.size(); first++) {
            best = regrow(pick, pick.without(first, KEEP), width, best);
            for (int second = first + 1; width > 1 && second < pick.size(); second++) {
                best = regrow(pick, pick.without(first, second), width, best);
            }
        }
        return best;
    }

    private Pick regrow(Pick pick, int[] kept, int width, Pick incumbent) {
        if (budget.exhausted()) {
            return incumbent;
        }
        Stem stem = new Stem(problem, kept);
        budget.spend(stem.work());
        int[] pool = problem.fitting(problem.pool, 0, kept);
        int dropped = pick.size() - kept.length;
        Pick best = incumbent;
        for (int size = Math.max(1, kept.length); size <= Math.min(problem.maxItems, kept.length + width); size++) {
            // A row that the kept items leave undecided must stay so, which bounds the new number to meet.
            int most = Math.min(size, pick.atLeast() + size - kept.length);
            for (int atLeast = Math.max(1, pick.atLeast() - dropped); atLeast <= most; atLeast++) {
                best = new BranchAndBound(problem, objective, budget, stem, size, atLeast)
                        .solve(pool, objective.toBeat(best, size))
                        .orElse(best);
            }
        }
        return best;
    }

    /** A list that keeps the constraints on items, with as many of {@code wanted} as then fit. */
    Pick start(int[] wanted) {
        int[] items = problem.requiredItems();
        for (int requirement = problem.unusedRequirement(items, items.length);
                requirement != Candidates.NONE;
                requirement = problem.unusedRequirement(items, items.length)) {
            int column = requirement;
            int[] fallback = Arrays.stream(problem.pool)
                    .filter(c -> problem.requirement[c] == column)
                    .toArray();
            items = Problem.plus(
                    items,
                    Arrays.stream(wanted)
                            .filter(c -> problem.requirement[c] == column)
                            .findFirst()
                            .orElse(fallback[fallback.length - 1]));
        }
        for (int candidate : wanted) {
            if (items.length < problem.maxItems && problem.fits(candidate, items, items.length)) {
                items = Problem.plus(items, candidate);
            }
        }
        return new Stem(problem, items.length > 0 ? items : new int[] {problem.pool[problem.pool.length - 1]})
                .best(objective);
    }
}
