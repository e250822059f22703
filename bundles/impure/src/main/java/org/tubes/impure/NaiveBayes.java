package org.tubes.impure;

import java.util.Arrays;
import java.util.List;
import org.tubes.search.Bits;

/** ln ω of each class, up to a term that they share: a start, and a weight for each feature that a point meets. */
final class NaiveBayes {
    /** More than rounding can undo. */
    private static final double CLEAR_LEAD = 1e-9;

    final double[] start;
    /** By feature, then class. */
    final double[][] weights;

    NaiveBayes(double[] start, double[][] weights) {
        this.start = start;
        this.weights = weights;
    }

    /** Puts each of these points in the set of the class with the largest ω. A tie is Φ₀, and goes in none. */
    void answer(long[] points, List<long[]> meeting, long[][] answers) {
        int[] rows = Bits.rows(points);
        new Partition(rows, meeting, answers).split(0, rows.length, 0, start);
    }

    /** Splits points by one term after another, so that those which meet the same terms are summed once. */
    private final class Partition {
        private final int[] points;
        private final List<long[]> meeting;
        private final long[][] answers;
        private final double[][] sumsAfter = new double[weights.length][start.length];

        Partition(int[] points, List<long[]> meeting, long[][] answers) {
            this.points = points;
            this.meeting = meeting;
            this.answers = answers;
        }

        void split(int from, int to, int term, double[] sums) {
            if (from == to) {
                return;
            }
            if (term == weights.length || (to - from > 2 * sums.length && decided(sums, term))) {
                int largest = largest(sums);
                for (int i = from; i < to && largest >= 0; i++) {
                    Bits.set(answers[largest], points[i]);
                }
                return;
            }
            int middle = meetingFirst(from, to, meeting.get(term));
            split(middle, to, term + 1, sums);
            if (from < middle) {
                for (int c = 0; c < sums.length; c++) {
                    sumsAfter[term][c] = sums[c] + weights[term][c];
                }
                split(from, middle, term + 1, sumsAfter[term]);
            }
        }

        /** Whether the leader stays ahead whichever of the terms from this one on are met. */
        private boolean decided(double[] sums, int term) {
            int leader = largest(sums);
            for (int rival = 0; rival < sums.length && leader >= 0; rival++) {
                double lead = sums[leader] - sums[rival];
                for (int later = term; later < weights.length; later++) {
                    lead += Math.min(0, weights[later][leader] - weights[later][rival]);
                }
                if (rival != leader && lead < CLEAR_LEAD) {
                    return false;
                }
            }
            return leader >= 0;
        }

        /** Lomuto's partition, with no branch to mispredict. */
        private int meetingFirst(int from, int to, long[] met) {
            int middle = from;
            for (int i = from; i < to; i++) {
                int point = points[i];
                points[i] = points[middle];
                points[middle] = point;
                middle += Bits.get(met, point) ? 1 : 0;
            }
            return middle;
        }
    }

    private static int largest(double[] sums) {
        int largest = 0;
        double most = sums[0];
        boolean tied = false;
        for (int c = 1; c < sums.length; c++) {
            if (sums[c] >= most) {
                tied = sums[c] == most;
                most = sums[c];
                largest = c;
            }
        }
        return tied ? -1 : largest;
    }

    /** In whole units, and shifted so that the least weight of each line is 0. */
    NaiveBayes inUnitsOf(double unit) {
        return new NaiveBayes(
                rounded(start, unit),
                Arrays.stream(weights).map(line -> rounded(line, unit)).toArray(double[][]::new));
    }

    private static double[] rounded(double[] line, double unit) {
        double least = Arrays.stream(line).min().orElseThrow();
        return Arrays.stream(line)
                .map(weight -> Math.rint((weight - least) / unit))
                .toArray();
    }
}
