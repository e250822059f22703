package org.tubes.api.figures;

import java.util.Map;

/**
 * How the answers stand to the true classes.
 *
 * @param accuracy right answers among all rows, so a refusal counts against it
 * @param error wrong answers among answers
 * @param classes the model's in order, then any that only the labelled rows have
 */
public record Confusion(
        long rows,
        long answered,
        long correct,
        Estimate accuracy,
        Estimate shareAnswered,
        Estimate error,
        Map<String, OfClass> classes) {
    /**
     * One class.
     *
     * @param rows truly in it
     * @param answered the rows given it
     * @param answers its own rows, by the answer that they got
     * @param sensitivity its rows that were given it; a refusal is a miss
     * @param specificity the other rows that were not given it; a refusal raises no false alarm
     * @param auc against the other classes, for a scorecard
     */
    public record OfClass(
            long rows,
            long answered,
            long correct,
            long refused,
            Map<String, Long> answers,
            Estimate sensitivity,
            Estimate specificity,
            Estimate precision,
            double auc) {}
}
