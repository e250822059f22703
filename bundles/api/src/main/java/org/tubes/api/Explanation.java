package org.tubes.api;

import java.util.List;
import org.tubes.model.Condition;
import org.tubes.model.Verdict;

/**
 * Why one case got its verdict.
 *
 * @param tubes one for each of the model's tubes, in order
 * @param totals each class's points; empty unless the model is a scorecard
 * @param probabilities for each class; empty unless the model is a scorecard
 */
public record Explanation(Verdict verdict, List<Match> tubes, List<Integer> totals, List<Double> probabilities) {
    /**
     * How the case stands to one tube.
     *
     * @param met the items that it meets
     * @param holds whether those are enough
     * @param points what each class gets from this tube; empty unless it is a scorecard's and holds the case
     * @param answers the class that this tube answers, or the several on which its φ ties; empty if it is a scorecard's
     *     or does not hold the case
     */
    public record Match(List<Condition> met, boolean holds, List<Integer> points, List<Integer> answers) {
        public Match {
            met = List.copyOf(met);
            points = List.copyOf(points);
            answers = List.copyOf(answers);
        }
    }

    public Explanation {
        tubes = List.copyOf(tubes);
        totals = List.copyOf(totals);
        probabilities = List.copyOf(probabilities);
    }
}
