package org.tubes.cover;

/** The length, in nats, of the shortest code for a sequence with given counts of each symbol. */
public final class Entropy {
    private Entropy() {}

    public static double of(double... counts) {
        double total = 0;
        double sum = 0;
        for (double count : counts) {
            if (count > 0) {
                total += count;
                sum += count * Math.log(count);
            }
        }
        return total > 0 ? total * Math.log(total) - sum : 0;
    }
}
