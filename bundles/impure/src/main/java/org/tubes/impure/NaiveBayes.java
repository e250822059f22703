package org.tubes.impure;

import java.util.Arrays;
import java.util.List;

/** ln ω of each class, up to a term that they share: a start, and a weight for each feature that a point meets. */
final class NaiveBayes {
    final double[] start;
    /** By feature, then class. */
    final double[][] weights;

    NaiveBayes(double[] start, double[][] weights) {
        this.start = start;
        this.weights = weights;
    }

    /** Puts each of these points in the set of the class with the largest ω. A tie is Φ₀, and goes in none. */
    void answer(long[] points, List<long[]> meeting, long[][] answers) {
        int classes = start.length;
        double[] sums = new double[Long.SIZE * classes];
        for (int word = 0; word < points.length; word++) {
            for (long left = points[word]; left != 0; left &= left - 1) {
                System.arraycopy(start, 0, sums, Long.numberOfTrailingZeros(left) * classes, classes);
            }
            for (int term = 0; term < weights.length && points[word] != 0; term++) {
                double[] weight = weights[term];
                for (long left = points[word] & meeting.get(term)[word]; left != 0; left &= left - 1) {
                    int at = Long.numberOfTrailingZeros(left) * classes;
                    for (int c = 0; c < classes; c++) {
                        sums[at + c] += weight[c];
                    }
                }
            }
            for (long left = points[word]; left != 0; left &= left - 1) {
                int largest = largest(sums, Long.numberOfTrailingZeros(left) * classes, classes);
                if (largest >= 0) {
                    answers[largest][word] |= Long.lowestOneBit(left);
                }
            }
        }
    }

    private static int largest(double[] sums, int at, int classes) {
        int largest = 0;
        boolean tied = false;
        for (int c = 1; c < classes; c++) {
            if (sums[at + c] >= sums[at + largest]) {
                tied = sums[at + c] == sums[at + largest];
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
