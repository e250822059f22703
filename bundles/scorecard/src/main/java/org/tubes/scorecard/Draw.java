package org.tubes.scorecard;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.tubes.api.Block;
import org.tubes.api.BlockSum;
import org.tubes.api.Recognizer;
import org.tubes.api.TrainingSet;
import org.tubes.api.Verdicts;
import org.tubes.api.Workers;
import org.tubes.model.Scorecard;

/**
 * Draws a sample of bounded size in one pass. A row's chance rises with the probability that a guide gives to wrong
 * classes, and its weight is divided by that chance. So the sample estimates the likelihood of all rows without bias,
 * and holds mostly the rows that matter: those of rare classes, and those near a boundary.
 */
record Draw(Recognizer guide, double floor, double rate, long seed) implements BlockSum<ArrayList<Draw.Part>> {
    /** Even a row that the guide is sure of counts as having this share of the mean doubt, in case the guide errs. */
    private static final double FLOOR_SHARE = 0.3;

    /** The rows drawn from one block, and the guide's doubt about each. */
    static final class Part implements Serializable {
        private static final long serialVersionUID = 1L;
        final Block rows;
        final double[] doubts;

        Part(Block rows, double[] doubts) {
            this.rows = rows;
            this.doubts = doubts;
        }
    }

    /** About {@code size} rows, given the mean of the guide's doubt over all rows. */
    static Sample sample(TrainingSet data, Scorecard guide, double meanDoubt, int size, long seed, Workers workers) {
        double floor = FLOOR_SHARE * meanDoubt;
        Draw draw = new Draw(Scoring.recognizer(guide, data), floor, size / (data.rows() * (meanDoubt + floor)), seed);
        List<Part> parts = data.sum(draw);
        double[] doubts = parts.stream()
                .flatMapToDouble(part -> Arrays.stream(part.doubts))
                .toArray();
        Block rows = Blocks.join(parts.stream().map(part -> part.rows).toList(), workers);
        double[] weights = new double[doubts.length];
        double[] noise = new double[doubts.length];
        for (int row = 0; row < weights.length; row++) {
            weights[row] = rows.weight(row) / draw.chance(doubts[row]);
            noise[row] = doubts[row] * doubts[row] + 1e-12;
        }
        if (rows.size() > Pull.MAX_ROWS) {
            return sample(data, guide, meanDoubt * rows.size() / size, size, seed, workers);
        }
        return new Sample(Blocks.weighed(rows, weights), noise, data, seed, workers);
    }

    private double chance(double doubt) {
        return Math.min(1, rate * (doubt + floor));
    }

    @Override
    public ArrayList<Part> over(Block block) {
        Verdicts verdicts = guide.predict(block.features());
        SplittableRandom random =
                new SplittableRandom(new SplittableRandom(seed).nextLong() + block.firstRow()).split();
        int[] rows = new int[block.size()];
        double[] doubts = new double[block.size()];
        int count = 0;
        for (int row = 0; row < rows.length; row++) {
            rows[count] = row;
            doubts[count] = 1 - verdicts.probability(row, block.labels().get(row));
            count += random.nextDouble() < chance(doubts[count]) ? 1 : 0;
        }
        return new ArrayList<>(
                List.of(new Part(block.select(Arrays.copyOf(rows, count)), Arrays.copyOf(doubts, count))));
    }

    @Override
    public ArrayList<Part> plus(ArrayList<Part> earlier, ArrayList<Part> later) {
        earlier.addAll(later);
        return earlier;
    }
}
