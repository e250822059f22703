package org.tubes.checklist;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tubes.api.Run;
import org.tubes.model.Condition;
import org.tubes.search.Cube;

/** One run: good lists first, then proof size by size, within a budget that is shared out beforehand. */
final class Solver {
    /** Words of bits read at {@code --effort 1}: a second or two. */
    static final double BUDGET = 2e9;
    /** On a large table the budget is at least this many passes over all candidates. */
    private static final double PASSES = 600;

    private static final int REFINEMENTS = 10;

    private final SortedRows rows;
    private final Cube cube;
    private final Candidates candidates;
    private final List<String> requiredColumns;
    private final Run run;
    private final Problem problem;
    private int provenItems;

    /**
     * The best list found.
     *
     * @param lowerBound in the objective's terms, so above its total when no list keeps the floors
     */
    record Outcome(Pick best, double lowerBound, int candidates, int provenItems, boolean optimal) {}

    Solver(SortedRows rows, Cube cube, Candidates candidates, int maxItems, Run run) {
        this.rows = rows;
        this.cube = cube;
        this.candidates = candidates;
        this.run = run;
        requiredColumns =
                run.constraints().requiredColumns().stream().distinct().toList();
        problem = new Problem(candidates, rows, requiredColumns, maxItems);
    }

    /** {@code effort} scales the budget; if it is infinite, only the time limit stops the proof. */
    Outcome run(double effort) {
        double usual = Math.max(BUDGET, PASSES * problem.work() * problem.bits.length);
        Budget finding = new Budget(usual * (Double.isFinite(effort) ? effort : 1), run::proceed);
        Budget proving = new Budget(usual * effort, run::proceed);
        Restarts restarts = new Restarts(problem, candidates, rows, cube, run);
        run.listener().progress("finding a first checklist");
        // Small problems are settled at once, with no time spent on a better start.
        Pick best = prove(restarts.first(finding.part(0.4)), finding.part(0.05));
        if (!settled()) {
            run.listener().progress("improving the checklist");
            best = restarts.further(best, finding.part(0.15));
            best = new Polisher(problem, problem.objective, finding.part(0.1)).polish(best, 2);
        }
        Pick refined = refine(offGrid(best, finding.part(0.3)), finding.part(0.2));
        if (!settled()) {
            Pick before = best;
            best = prove(best, proving.part(0.5));
            refined = best.same(before) ? refined : problem.objective.better(refined, refine(best, finding.part(0.2)));
        }
        double bound = settled() ? problem.objective.of(best) : lowerBound(best, finding.part(0.1));
        return new Outcome(
                refined, Math.min(bound, problem.objective.of(refined)), problem.bits.length, provenItems, settled());
    }

    private boolean settled() {
        return provenItems >= problem.maxItems;
    }

    private Pick prove(Pick start, Budget budget) {
        Prover prover = new Prover(problem, run.workers(), start);
        while (!settled()) {
            int size = provenItems + 1;
            run.listener().progress("trying every list of " + size + " items");
            // A list that breaks a floor is no answer, so there is no need to find the best of those.
            if (!prover.settle(size, 1.5 * problem.objective.total(), budget)) {
                break;
            }
            provenItems = size;
        }
        return prover.best();
    }

    /** A lower cap cuts far more, so the sizes left open can often be shown not to go below some part of the best. */
    private double lowerBound(Pick best, Budget budget) {
        Prover prover = new Prover(problem, run.workers(), best);
        double cost = Math.min(problem.objective.of(best), problem.objective.total());
        double bound = 0;
        for (double part : new double[] {0.125, 0.25, 0.5, 0.75}) {
            double cap = part * cost;
            for (int size = problem.maxItems; size > provenItems; size--) {
                if (prover.leastWork(size) > budget.left() || !prover.settle(size, cap, budget)) {
                    return Math.min(bound, problem.objective.of(prover.best()));
                }
            }
            bound = cap;
        }
        return Math.min(bound, problem.objective.of(prover.best()));
    }

    /** The best list on finer cuts may use other columns, which moving its cuts one by one would never find. */
    private Pick offGrid(Pick start, Budget budget) {
        Optional<Cube> finer = Grid.finer(cube, rows.block().features(), run.workers());
        if (finer.isEmpty()) {
            return start;
        }
        candidates.addAll(finer.get(), run.constraints(), run.workers());
        Problem wide = widened();
        Pick polished = new Polisher(wide, problem.objective, budget).polish(start, 1);
        return new Restarts(wide, candidates, rows, cube, run).further(polished, budget);
    }

    /** Moves the cuts off the grid. The proof stays true, as the list only gets better. */
    private Pick refine(Pick start, Budget budget) {
        CutRefiner refiner = new CutRefiner(rows, candidates);
        Pick best = start;
        for (int round = 0; round < REFINEMENTS; round++) {
            Pick before = best;
            for (int item : before.items()) {
                Optional<Pick> moved = item < problem.required ? Optional.empty() : move(refiner, best, item);
                best = problem.objective.better(best, moved.orElse(best));
            }
            if (best.same(before) || !budget.spend(0)) {
                break;
            }
            best = new Polisher(widened(), problem.objective, budget).polish(best, 1);
        }
        return best;
    }

    private Optional<Pick> move(CutRefiner refiner, Pick pick, int item) {
        int position = Arrays.binarySearch(pick.items(), item);
        int[] others = pick.without(position, position);
        Optional<Condition> cut = refiner.better(pick, position);
        return cut.map(candidates::offer).flatMap(moved -> {
            Problem wider = widened();
            return moved != Candidates.NONE && wider.fits(moved, others, others.length)
                    ? Optional.of(new Stem(wider, Problem.plus(others, moved)).best(problem.objective))
                    : Optional.empty();
        });
    }

    private Problem widened() {
        return new Problem(candidates, rows, requiredColumns, problem.maxItems);
    }
}
