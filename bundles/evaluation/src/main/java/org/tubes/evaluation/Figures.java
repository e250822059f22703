package org.tubes.evaluation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.tubes.api.Verdicts;
import org.tubes.model.Model;
import org.tubes.model.TextColumn;
import org.tubes.model.Verdict;

/**
 * What verdicts on labelled rows add up to.
 *
 * @param scores present for a scorecard, which has probabilities
 * @param subgroups by value, sorted; the empty text stands for a missing value
 * @param unlabelled rows that were left out because they have no label
 */
public record Figures(
        Confusion confusion,
        Map<Verdict.Cause, Long> refusals,
        Optional<Scores> scores,
        Map<String, Confusion> subgroups,
        long unlabelled) {
    /**
     * Figures of the probabilities and leads of all rows, refused or not.
     *
     * @param logLoss the mean of −ln p of the true class
     * @param auc for each class, its area under the ROC curve against the rest; empty if either side has no rows
     * @param calibrated the class whose probability the bins sort by; with more than two it is each row's leader
     * @param calibration the tenths of probability that hold rows, rising
     * @param tradeOff from the largest lead to the smallest, so the share answered rises to all rows
     */
    public record Scores(
            double logLoss,
            List<OptionalDouble> auc,
            Optional<String> calibrated,
            List<Bin> calibration,
            List<Cutoff> tradeOff) {
        /** The unweighted mean over the classes that have an area. */
        public OptionalDouble meanAuc() {
            return auc.stream().flatMapToDouble(OptionalDouble::stream).average();
        }
    }

    /** The rows with a probability from {@code from} up to {@code to}: their mean, and how often it came true. */
    public record Bin(double from, double to, double predicted, Rate observed) {}

    /** What would happen if every lead below {@code minLead} points were refused, and no other. */
    public record Cutoff(int minLead, Rate answered, Rate error) {}

    /** The figures of one table: {@code labels} is its column of {@link Model#label}. */
    public static Figures of(Model model, Verdicts verdicts, TextColumn labels) {
        Tally tally = new Tally();
        tally.add(model, verdicts, labels, Optional.empty());
        return tally.figures();
    }
}
