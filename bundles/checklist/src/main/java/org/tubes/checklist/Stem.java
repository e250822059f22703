package org.tubes.checklist;

import java.util.Arrays;

/** Items that a search keeps, with each row's strikes counted once for all the lists that grow from them. */
final class Stem {
    private final Problem problem;
    private final int[] items;
    private final Strikes positives;
    private final Strikes negatives;

    Stem(Problem problem, int[] items) {
        this.problem = problem;
        this.items = items;
        positives = new Strikes(problem.positives, problem.bits, items);
        negatives = new Strikes(problem.negatives, problem.bits, items);
    }

    int[] items() {
        return items;
    }

    Strikes positives() {
        return positives;
    }

    Strikes negatives() {
        return negatives;
    }

    /** The work that it took to make. */
    long work() {
        return problem.work() * (items.length + 2) * (items.length + 2);
    }

    /** The stem as a list of its own, with the best number to meet. */
    Pick best(Objective objective) {
        int[] sorted = items.clone();
        Arrays.sort(sorted);
        Pick best = pick(sorted, 1);
        for (int atLeast = 2; atLeast <= items.length; atLeast++) {
            best = objective.better(best, pick(sorted, atLeast));
        }
        return best;
    }

    private Pick pick(int[] sorted, int atLeast) {
        return new Pick(sorted, atLeast, positives.above(items.length - atLeast), negatives.above(atLeast - 1));
    }

    /** One class's rows by their number of strikes. */
    static final class Strikes {
        private final long[][] exactly;
        private final double[] weights;
        private final long[] none;

        Strikes(Side side, long[][] bits, int[] items) {
            exactly = side.strikes(bits, items);
            weights = new double[exactly.length];
            for (int j = 0; j < exactly.length; j++) {
                weights[j] = side.weigh(exactly[j]);
            }
            none = new long[side.words()];
        }

        /** The weight of the rows with more strikes than {@code allowed}. */
        double above(int allowed) {
            double sum = 0;
            for (int j = allowed + 1; j < weights.length; j++) {
                sum += weights[j];
            }
            return sum;
        }

        /** The first planes of slack, as {@link Side#add} takes them. They are shared, so do not change them. */
        long[][] slack(int allowed, int planes) {
            long[][] slack = new long[planes][];
            for (int j = 0; j < planes; j++) {
                slack[j] = allowed - j >= 0 && allowed - j < exactly.length ? exactly[allowed - j] : none;
            }
            return slack;
        }
    }
}
