package org.tubes.python;

import java.util.stream.IntStream;
import org.tubes.api.Verdicts;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.model.Verdict;

/** A model's verdicts as arrays. Classes are in the model's order. */
public final class Predictions {
    private final Model model;
    private final Verdicts verdicts;

    Predictions(Model model, Verdicts verdicts) {
        this.model = model;
        this.verdicts = verdicts;
    }

    public int size() {
        return verdicts.size();
    }

    /** A class for every row. A refused row gets the one with most points or, without points, the commonest. */
    public int[] classes() {
        return IntStream.range(0, verdicts.size())
                .map(row -> verdicts.scored()
                        ? verdicts.leader(row)
                        : verdicts.get(row) instanceof Verdict.Answer answer ? answer.classIndex() : 0)
                .toArray();
    }

    public double[] probabilities(int classIndex) {
        double[] column = new double[verdicts.size()];
        for (int row = 0; row < column.length; row++) {
            column[row] = verdicts.probability(row, classIndex);
        }
        return column;
    }

    /** A class's points on the scale of log odds, less the fraction of a point by which it loses a tie. */
    public double[] strengths(int classIndex) {
        double logitPerPoint = ((Scorecard) model.decision()).odds().logitPerPoint();
        double handicap = (double) classIndex / model.classes().size();
        double[] column = new double[verdicts.size()];
        for (int row = 0; row < column.length; row++) {
            column[row] = logitPerPoint * (verdicts.points(row, classIndex) - handicap);
        }
        return column;
    }
}
