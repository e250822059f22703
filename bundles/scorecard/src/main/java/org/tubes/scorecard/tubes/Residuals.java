package org.tubes.scorecard.tubes;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tubes.api.Psi;
import org.tubes.api.Run;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;
import org.tubes.search.Iteration;
import org.tubes.search.Weights;

/**
 * The paper's two sets of points, for one search: rows whose risk a card puts too low, and rows whose risk it puts too
 * high, each weighed by how much. The two sets weigh the same in all. Light rows are thinned, so the points are few.
 *
 * <p>Sums of weights are packed in a word: that of the first set in the high half, and of the second in the low.
 */
final class Residuals {
    private static final int MOST_POINTS = 4096;
    private static final long ONE = 1 << 20;
    private static final double LIGHTEST = 1.0 / 16;

    /** Keeps a tube of a few light points from seeming pure. */
    private static final double PRIOR_WEIGHT = 0.25;

    /** The weight of each of the two sets. */
    private final double total;

    /** How many times noisier the thinning makes a sum than the labels do. */
    final double noise;

    private final Cube cube;
    private final double unit;
    private final int[] rows;
    private final long[] amounts;
    private final long[][] meeting;

    Residuals(Cube cube, double[] gradients, SplittableRandom random) {
        this.cube = cube;
        double sum = 0;
        double sizes = 1e-9;
        for (double gradient : gradients) {
            sum += gradient;
            sizes += Math.abs(gradient);
        }
        // Balancing the sets is what refitting the intercept would do.
        double balance = Math.sqrt((sizes - sum) / (sizes + sum));
        total = balance * (sizes + sum) / 2;
        unit = (total + 1) / (1 << 29);
        double lightest = Math.max(LIGHTEST, 2 * total / MOST_POINTS);
        noise = Math.max(1, 2 * lightest);
        double[] scales = {balance / lightest, 1 / (balance * lightest)};
        // Systematic sampling within each set, in fixed point: a row is kept where its set's sum passes a whole number.
        long[] reach = {random.nextLong(ONE), random.nextLong(ONE)};
        int[] kept = new int[gradients.length];
        int count = 0;
        for (int row = 0; row < gradients.length; row++) {
            int set = (int) (Double.doubleToRawLongBits(gradients[row]) >>> 63);
            long passed = reach[set] + Math.min(ONE, (long) (Math.abs(gradients[row]) * scales[set] * ONE));
            reach[set] = passed % ONE;
            kept[count] = row;
            count += (int) (passed / ONE);
        }
        rows = Arrays.copyOf(kept, count);
        amounts = new long[count];
        for (int point = 0; point < count; point++) {
            double gradient = gradients[rows[point]];
            long units = (long) (Math.max(1, Math.abs(gradient) * scales[gradient < 0 ? 1 : 0]) * lightest / unit);
            amounts[point] = gradient < 0 ? units : units << 32;
        }
        meeting = new long[cube.features()][];
    }

    /** The points that meet a feature. */
    long[] meeting(int feature) {
        if (meeting[feature] == null) {
            meeting[feature] = cube.bits(feature, rows);
        }
        return meeting[feature];
    }

    /** How many of these features each point meets. */
    Counter count(int[] features) {
        Counter counter = new Counter(rows.length, features.length);
        for (int feature : features) {
            counter.add(meeting(feature));
        }
        return counter;
    }

    long sum(long[] points) {
        long sum = 0;
        for (int point : Bits.rows(points)) {
            sum += amounts[point];
        }
        return sum;
    }

    /** Some points: how many they are, their sum, and the sum of those that meet each feature. */
    @SuppressWarnings("ArrayRecordComponent")
    record Layer(int size, long sum, long[] meeting) {}

    Layer layer(long[] points) {
        int[] members = Bits.rows(points);
        long[] chosen = new long[members.length];
        long sum = 0;
        for (int i = 0; i < members.length; i++) {
            chosen[i] = amounts[members[i]];
            members[i] = rows[members[i]];
            sum += chosen[i];
        }
        return new Layer(members.length, sum, cube.sums(members, chosen));
    }

    /** The weight of the first set in a sum if the sign is positive, and otherwise of the second. */
    double weight(long sum, int sign) {
        return (int) (sign > 0 ? sum >> 32 : sum) * unit;
    }

    /** Ψ of a tube that holds these points, for the set of this sign. */
    double quality(Psi psi, long sum, int sign) {
        return psi.quality(weight(sum, sign), weight(sum, -sign), total, total);
    }

    /** About what the log-likelihood gains if these points get a coefficient of this sign. */
    double gain(long sum, int sign) {
        double n1 = weight(sum, sign);
        double n2 = weight(sum, -sign);
        double inside = Math.sqrt(n1 + PRIOR_WEIGHT) - Math.sqrt(n2 + PRIOR_WEIGHT);
        double outside =
                Math.sqrt(Math.abs(total - n1) + PRIOR_WEIGHT) - Math.sqrt(Math.abs(total - n2) + PRIOR_WEIGHT);
        return inside > 0 ? 2 * (inside * inside + outside * outside) : 0;
    }

    /** The paper's iteration for the first set against the second. */
    Iteration iteration(Run run) {
        long[] units = new long[cube.rows()];
        long[][] sets = {Bits.none(units.length), Bits.none(units.length)};
        for (int point = 0; point < rows.length; point++) {
            units[rows[point]] = (amounts[point] >> 32) + (int) amounts[point];
            Bits.set(sets[amounts[point] >> 32 > 0 ? 0 : 1], rows[point]);
        }
        return new Iteration(cube, run.psi(), run.delta(), sets[0], sets[1], new Weights(units, unit), 0);
    }

    /** A row of the first set, drawn by weight; −1 if it is empty. */
    int centre(SplittableRandom random) {
        double left = random.nextDouble() * total;
        int centre = -1;
        for (int point = 0; point < rows.length && left >= 0; point++) {
            centre = amounts[point] >> 32 > 0 ? rows[point] : centre;
            left -= weight(amounts[point], 1);
        }
        return centre;
    }
}
