package org.tubes.shell.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.tubes.evaluation.Figures;
import org.tubes.model.Condition;
import org.tubes.model.Model;

/** What one set of options did on one file: the figures of all held-out rows, and each fold's model. */
record Trial(Figures figures, List<Fit> fits) {
    /** One fold, with the accuracy on its held-out rows. */
    record Fit(int tubes, int conditions, int phiTerms, Set<String> columns, double millis, double accuracy) {
        static Fit of(Model model, double millis, double accuracy) {
            Set<String> columns = model.decision().rules().stream()
                    .flatMap(rule -> rule.tube().items().stream())
                    .map(Condition::column)
                    .collect(Collectors.toSet());
            return new Fit(
                    model.decision().rules().size(), model.conditions(), model.phiTerms(), columns, millis, accuracy);
        }
    }

    double mean(ToDoubleFunction<Fit> figure) {
        return fits.stream().mapToDouble(figure).average().orElseThrow();
    }

    /** Unlike the mean, it does not charge the first fold with the JVM's warming up. */
    double medianMillis() {
        double[] sorted = fits.stream().mapToDouble(Fit::millis).sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    double logLoss() {
        return figures.scores().map(Figures.Scores::logLoss).orElse(Double.NaN);
    }

    double auc() {
        return figures.scores().map(s -> s.meanAuc().orElse(Double.NaN)).orElse(Double.NaN);
    }

    /** In how many folds each column is in a tube, the commonest first and then by name. */
    List<Map.Entry<String, Integer>> recurrence() {
        Map<String, Integer> folds = new TreeMap<>();
        fits.forEach(fit -> fit.columns().forEach(column -> folds.merge(column, 1, Integer::sum)));
        List<Map.Entry<String, Integer>> columns = new ArrayList<>(folds.entrySet());
        columns.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
        return columns;
    }
}
