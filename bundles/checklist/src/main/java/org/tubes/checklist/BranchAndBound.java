package org.tubes.checklist;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound for the best way to complete a stem to "at least M of N", with M and N fixed.
 *
 * <p>A positive row is missed at its (N − M + 1)th strike and a negative row raises an alarm at its Mth, whatever items
 * follow. So each node knows some mistakes for certain, and an item that would add too many is dropped for the whole
 * subtree. The worst items come first, so the large subtrees are the ones that are cut early.
 */
final class BranchAndBound {
    private static final long WORK_BETWEEN_CHECKS = 1 << 18;

    private final Problem problem;
    private final Objective objective;
    private final Budget budget;
    private final Stem stem;
    private final int atLeast;
    private final int[] chosen;
    private final Level[] levels;
    private double limit;
    private @Nullable Pick found;
    private long unpaid;
    private boolean stopped;

    /** The state with some number of items still to choose. */
    private static final class Level {
        long[][] positiveSlack = {};
        long[][] negativeSlack = {};
        final int[] viable;
        final double[] misses;
        final double[] alarms;

        Level(int candidates) {
            viable = new int[candidates];
            misses = new double[candidates];
            alarms = new double[candidates];
        }
    }

    BranchAndBound(Problem problem, Objective objective, Budget budget, Stem stem, int size, int atLeast) {
        this.problem = problem;
        this.objective = objective;
        this.budget = budget;
        this.stem = stem;
        this.atLeast = atLeast;
        chosen = Arrays.copyOf(stem.items(), size);
        levels = new Level[size - stem.items().length + 1];
    }

    /** The best list with a value below {@code below} whose further items are from {@code pool}; call it once. */
    Optional<Pick> solve(int[] pool, double below) {
        limit = below;
        int left = levels.length - 1;
        double misses = stem.positives().above(chosen.length - atLeast);
        double alarms = stem.negatives().above(atLeast - 1);
        if (objective.of(misses, alarms) >= limit || pool.length < left) {
            return Optional.empty();
        }
        if (left == 0) {
            if (problem.unusedRequirement(chosen, chosen.length) == Candidates.NONE) {
                keep(misses, alarms);
            }
            return Optional.ofNullable(found);
        }
        for (int k = 1; k <= left; k++) {
            Level level = new Level(pool.length);
            level.positiveSlack = k == left
                    ? stem.positives().slack(chosen.length - atLeast, k)
                    : new long[k][problem.positives.words()];
            level.negativeSlack =
                    k == left ? stem.negatives().slack(atLeast - 1, k) : new long[k][problem.negatives.words()];
            levels[k] = level;
        }
        int[] order = pool.clone();
        descend(left, order, 0, order.length, misses, alarms);
        budget.spend(unpaid);
        return Optional.ofNullable(found);
    }

    /** Chooses the last {@code left} items among {@code from} up to {@code to} of {@code pool}. */
    private void descend(int left, int[] pool, int from, int to, double misses, double alarms) {
        Level level = levels[left];
        int depth = chosen.length - left;
        int requirement = problem.requirements == 0 ? Candidates.NONE : problem.unusedRequirement(chosen, depth);
        int barred = left == levels.length - 1 ? Candidates.NONE : problem.opposite[chosen[depth - 1]];
        int count = 0;
        for (int i = from; i < to; i++) {
            level.viable[count] = pool[i];
            count += pool[i] == barred ? 0 : 1;
        }
        // Some item must use the required column, so let it be the next.
        int branches = requirement == Candidates.NONE ? count : problem.toFront(level.viable, count, requirement);
        count = sift(level, depth, left == 1 ? branches : count, misses, alarms);
        for (int i = 0; i <= count - left && !stopped; i++) {
            int item = level.viable[i];
            if (requirement != Candidates.NONE && problem.requirement[item] != requirement) {
                break;
            }
            if (objective.of(level.misses[i], level.alarms[i]) >= limit) {
                continue;
            }
            chosen[depth] = item;
            if (left > 1) {
                Level next = levels[left - 1];
                problem.positives.add(level.positiveSlack, problem.bits[item], next.positiveSlack, left - 1);
                problem.negatives.add(level.negativeSlack, problem.bits[item], next.negativeSlack, left - 1);
                unpaid += problem.work() * left;
                descend(left - 1, level.viable, i + 1, count, level.misses[i], level.alarms[i]);
            } else if (requirement == Candidates.NONE
                    || problem.unusedRequirement(chosen, chosen.length) == Candidates.NONE) {
                keep(level.misses[i], level.alarms[i]);
            }
        }
    }

    /** Keeps, of the level's first {@code count} candidates, those whose certain mistakes leave room to improve. */
    private int sift(Level level, int depth, int count, double misses, double alarms) {
        Arrays.fill(level.misses, 0, count, misses);
        Arrays.fill(level.alarms, 0, count, alarms);
        // The class that can take fewer strikes goes first, as it drops more. No row is on the brink before its time.
        int kept = count;
        boolean positivesFirst = chosen.length - atLeast < atLeast;
        for (int turn = 0; turn < 2; turn++) {
            boolean positives = positivesFirst == (turn == 0);
            if (depth >= (positives ? chosen.length - atLeast : atLeast - 1)) {
                kept = sift(level, kept, positives);
            }
        }
        if (unpaid > WORK_BETWEEN_CHECKS) {
            stopped = !budget.spend(unpaid);
            unpaid = 0;
        }
        return kept;
    }

    private int sift(Level level, int count, boolean positives) {
        Side side = positives ? problem.positives : problem.negatives;
        long[] brink = (positives ? level.positiveSlack : level.negativeSlack)[0];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int item = level.viable[i];
            double struck = side.struck(brink, problem.bits[item]);
            double misses = level.misses[i] + (positives ? struck : 0);
            double alarms = level.alarms[i] + (positives ? 0 : struck);
            level.viable[kept] = item;
            level.misses[kept] = misses;
            level.alarms[kept] = alarms;
            kept += objective.of(misses, alarms) < limit ? 1 : 0;
        }
        unpaid += (side.work() + Problem.OVERHEAD) * (long) count;
        return kept;
    }

    private void keep(double misses, double alarms) {
        int[] items = chosen.clone();
        Arrays.sort(items);
        Pick pick = new Pick(items, atLeast, misses, alarms);
        found = pick;
        limit = objective.toBeat(pick, items.length);
    }
}
