package org.tubes.checklist;

import java.util.stream.IntStream;
import org.tubes.api.Block;
import org.tubes.api.Constraints;
import org.tubes.model.InputException;

/** The training rows with the positive ones first, so that each class has words of its own. */
record SortedRows(Block block, int positiveRows, Side positives, Side negatives, Objective objective) {
    /** Lets a floor such as 0.9 of 10 rows be met by 9 although neither number is exact in binary. */
    private static final double ROUNDING = 1e-12;

    /** The fines of {@link Objective} are multiples of the costs, and must be finite too. */
    private static final double LARGEST_COST = 1e300;

    /** The cost of giving every row the better of the two answers. */
    double constantCost() {
        return Math.min(objective.missCost() * positives.total(), objective.alarmCost() * negatives.total());
    }

    static SortedRows of(Block given, Constraints constraints) {
        int positive = constraints.positive();
        int[] first = IntStream.range(0, given.size())
                .filter(row -> given.labels().get(row) == positive)
                .toArray();
        Block block = given.select(IntStream.concat(
                        IntStream.of(first),
                        IntStream.range(0, given.size())
                                .filter(row -> given.labels().get(row) != positive))
                .toArray());
        double[] weights = block.weighted() || block.counted()
                ? IntStream.range(0, block.size())
                        .mapToDouble(row -> block.weight(row) * (double) block.count(row))
                        .toArray()
                : null;
        Side positives = new Side(0, first.length, true, weights);
        Side negatives = new Side(first.length, block.size(), false, weights);
        double missCost = constraints.costs().get(positive);
        double alarmCost = constraints.costs().get(1 - positive);
        if ((missCost + alarmCost) * (positives.total() + negatives.total()) > LARGEST_COST) {
            throw new InputException("the costs and weights are too large to add up; scale --cost or --weight down");
        }
        return new SortedRows(
                block,
                first.length,
                positives,
                negatives,
                Objective.strict(
                        missCost,
                        alarmCost,
                        positives.total() * (1 - constraints.minSensitivity() + ROUNDING),
                        negatives.total() * (1 - constraints.minSpecificity() + ROUNDING),
                        missCost * positives.total() + alarmCost * negatives.total()));
    }
}
