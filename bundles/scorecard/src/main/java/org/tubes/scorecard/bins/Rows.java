package org.tubes.scorecard.bins;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tubes.api.Block;
import org.tubes.api.Run;
import org.tubes.api.TrainingSet;

/** The rows that points are fitted to: all of a small table, or a sample that keeps time and memory bounded. */
public final class Rows {
    public static final int MOST = 1 << 16;

    private static final int ROWS_PER_CATEGORY = 50;
    private static final int MOST_LOGITS = 1 << 24;

    public final Block block;
    public final int size;
    public final int classes;

    /** The classes that get points: of two, the positive one. */
    public final int[] scored;

    public final int[] labels;

    /** How many cases each row stands for. */
    public final double[] cases;

    /** Each row's weight, scaled so that a gain in likelihood is as much evidence as it would be with no weights. */
    public final double[] weights;

    public final double[] classWeights;
    public final double weight;
    public final double allCases;

    /** The log loss of the best model that reads no column. */
    public final double baseLoss;

    public Rows(TrainingSet data, Run run) {
        classes = data.classes().size();
        long categories = data.fields().stream()
                .mapToInt(field -> field.categories().size())
                .max()
                .orElse(0);
        long wanted =
                Math.min(Math.max(MOST, ROWS_PER_CATEGORY * categories), Math.min(MOST_LOGITS / classes, 1 << 20));
        block = Draw.from(data, (int) wanted, run.seed(), run.workers());
        size = block.size();
        scored = classes == 2
                ? new int[] {run.constraints().positive()}
                : IntStream.range(0, classes).toArray();
        labels = new int[size];
        cases = new double[size];
        weights = new double[size];
        classWeights = new double[classes];
        double heaviest = 0;
        for (int row = 0; row < size; row++) {
            heaviest = block.weight(row) > heaviest ? block.weight(row) : heaviest;
        }
        double[] squares = new double[classes];
        for (int row = 0; row < size; row++) {
            double relative = block.weight(row) / heaviest;
            labels[row] = block.labels().get(row);
            cases[row] = (double) block.count(row);
            weights[row] = cases[row] * relative;
            classWeights[labels[row]] += weights[row];
            squares[labels[row]] += weights[row] * relative;
        }
        if (block.weighted()) {
            double scale = evidence(squares);
            Arrays.setAll(weights, row -> scale * weights[row]);
            Arrays.setAll(classWeights, k -> scale * classWeights[k]);
        }
        double total = Arrays.stream(classWeights).sum();
        weight = total;
        baseLoss = Arrays.stream(classWeights)
                .map(own -> own > 0 ? own * Math.log(total / own) : 0)
                .sum();
        allCases = Arrays.stream(cases).sum();
    }

    /** The sandwich correction with no columns: the information in the likelihood over the variance of its gradient. */
    private double evidence(double[] squares) {
        double total = Arrays.stream(classWeights).sum();
        double alike =
                Arrays.stream(classWeights).map(w -> w * w / (total * total)).sum();
        double information = 0;
        double variance = 0;
        for (int k = 0; k < classes; k++) {
            double gradientSquared = 1 - 2 * classWeights[k] / total + alike + 1e-12;
            information += classWeights[k] * gradientSquared;
            variance += squares[k] * gradientSquared;
        }
        return information / variance;
    }
}
