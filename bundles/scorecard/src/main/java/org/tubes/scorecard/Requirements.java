package org.tubes.scorecard;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tubes.api.Constraints;
import org.tubes.model.InputException;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.fit.Derivatives;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Ledger;

/** Gives the positive class the lines that the user asked for, before anything is learned. */
final class Requirements {
    private Requirements() {}

    static void impose(Sample sample, Fit fit, Constraints constraints, Ledger.Size caps) {
        int k = constraints.positive();
        for (ColumnBins column : sample.columns) {
            String name = column.field.name();
            List<Indicator> required = constraints.requiredItems().stream()
                    .filter(item -> item.column().equals(name))
                    .map(column::indicator)
                    .toList();
            required.forEach(indicator -> fit.require(k, indicator, 1));
            boolean wanted = constraints.requiredColumns().contains(name);
            if (required.isEmpty() && (wanted || constraints.bands().containsKey(name))) {
                fit.require(k, strongest(column, fit.derivatives(k), sample.fewest), wanted ? 1 : 0);
            }
        }
        Ledger.Size size = fit.ledger.size();
        if (!size.within(caps)) {
            throw new InputException("what is required takes " + size.terms() + " tables with " + size.conditions()
                    + " conditions; raise --max-tubes or --max-conditions, or require less");
        }
    }

    /** The cut, category or gap that says the most by itself. */
    private static Indicator strongest(ColumnBins column, Derivatives derivatives, double fewest) {
        double cases = column.cases(0, column.bins());
        Predicate<Indicator> fits = column.fitsBeside(List.of(), fewest);
        return IntStream.range(0, column.bins())
                .filter(bin -> !column.ordered() || bin != 1)
                .mapToObj(bin ->
                        column.ordered() && bin > 1 && bin < column.end ? column.step(bin) : Indicator.of(column, bin))
                .filter(indicator ->
                        column.fixed(indicator.cut) || (indicator.cases() > 0 && indicator.cases() < cases))
                .max(Comparator.comparing(fits::test)
                        .thenComparingDouble(indicator -> Math.abs(derivatives.gainAlone(indicator))))
                .orElseThrow(() -> new InputException(
                        "--require-column: '" + column.field.name() + "' has the same value in every row"));
    }
}
