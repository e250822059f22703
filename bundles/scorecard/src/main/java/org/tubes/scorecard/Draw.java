package org.tubes.scorecard;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
 * and holds mostly the rows that matter: those of rare classes, and those that the guide gets wrong.
 *
 * @param floors for each class, the chance of a row that the guide is sure of
 * @param rate the further chance for each unit of doubt
 */
record Draw(Recognizer guide, List<Double> floors, double rate, long seed) implements BlockSum<ArrayList<Draw.Part>> {
    /** The share of the sample that ignores the guide, in case it errs; each class gets an equal part. */
    private static final double FLOOR_SHARE = 0.4;

    private static final int MOST_PARTS = 256;
    /** Keeps these lots apart from others drawn with the same seed. */
    private static final long SALT = 0x5CA1AB1EL;

    /** Some rows drawn, and the guide's doubt about each. */
    static final class Part implements Serializable {
        private static final long serialVersionUID = 1L;
        final Block rows;
        final double[] doubts;

        Part(Block rows, double[] doubts) {
            this.rows = rows;
            this.doubts = doubts;
        }

        static Part join(List<Part> parts, Workers workers) {
            return new Part(
                    Block.join(parts.stream().map(part -> part.rows).toList(), workers),
                    parts.stream()
                            .flatMapToDouble(part -> Arrays.stream(part.doubts))
                            .toArray());
        }
    }

    /** At most about {@code size} rows, given the mean of the guide's doubt over all rows. */
    static Sample sample(TrainingSet data, Scorecard guide, double meanDoubt, int size, long seed, Workers workers) {
        List<Double> floors = data.classRows().stream()
                .map(rows -> FLOOR_SHARE * size / data.classes().size() / Math.max(1, rows))
                .toList();
        double rate = (1 - FLOOR_SHARE) * size / (data.rows() * meanDoubt);
        Draw draw = new Draw(Scoring.recognizer(guide, data), floors, rate, seed + SALT);
        Part drawn = Part.join(data.sum(draw), workers);
        Block rows = drawn.rows;
        if (rows.size() > Pull.MAX_ROWS) {
            // Uneven weights can hide much of the doubt from its weighted mean.
            return sample(data, guide, meanDoubt * rows.size() / size, size, seed, workers);
        }
        double[] weights = new double[rows.size()];
        double[] noise = new double[rows.size()];
        for (int row = 0; row < weights.length; row++) {
            double doubt = drawn.doubts[row];
            weights[row] = rows.weight(row) / draw.chance(doubt, rows.labels().get(row));
            noise[row] = doubt * doubt + 1e-12;
        }
        return new Sample(rows.weighed(weights), noise, data, seed, workers);
    }

    private double chance(double doubt, int label) {
        return Math.min(1, rate * doubt + floors.get(label));
    }

    @Override
    public ArrayList<Part> over(Block block) {
        Verdicts verdicts = guide.predict(block.features());
        int[] rows = new int[block.size()];
        double[] doubts = new double[block.size()];
        int count = 0;
        for (int row = 0; row < rows.length; row++) {
            int label = block.labels().get(row);
            rows[count] = row;
            doubts[count] = 1 - verdicts.probability(row, label);
            count += Block.lot(seed, block.firstRow() + row) < chance(doubts[count], label) ? 1 : 0;
        }
        // Joining leaves the block's dictionaries behind.
        Block drawn = Block.join(List.of(block.select(Arrays.copyOf(rows, count))));
        return new ArrayList<>(List.of(new Part(drawn, Arrays.copyOf(doubts, count))));
    }

    @Override
    public ArrayList<Part> plus(ArrayList<Part> earlier, ArrayList<Part> later) {
        earlier.addAll(later);
        if (earlier.size() > MOST_PARTS) {
            return new ArrayList<>(List.of(Part.join(earlier, Workers.CALLER)));
        }
        return earlier;
    }
}
