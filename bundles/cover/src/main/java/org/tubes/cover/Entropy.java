package org.tubes.cover;

import java.util.stream.IntStream;

/** The length, in nats, of the shortest code for a sequence with given counts of each symbol. */
public final class Entropy {
    /** Most counts are small whole numbers, and a table is several times as fast as a logarithm. */
    private static final double[] N_LOG_N =
            IntStream.range(0, 1024).mapToDouble(n -> n * Math.log(n)).toArray();

    private Entropy() {}

    public static double of(double... counts) {
        double total = 0;
        double sum = 0;
        for (double count : counts) {
            if (count > 0) {
                total += count;
                int whole = (int) count;
                sum += whole == count && whole < N_LOG_N.length ? N_LOG_N[whole] : count * Math.log(count);
            }
        }
        return total > 0 ? total * Math.log(total) - sum : 0;
    }
}
