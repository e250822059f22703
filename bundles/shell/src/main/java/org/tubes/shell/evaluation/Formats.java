package org.tubes.shell.evaluation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tubes.api.figures.Estimate;
import org.tubes.api.figures.Figures;
import org.tubes.api.figures.Validation;
import org.tubes.support.TextTable;

/** How figures are printed. */
final class Formats {
    private Formats() {}

    static String fixed(double value, int decimals) {
        return Double.isNaN(value)
                ? "-"
                : String.format(Locale.ROOT, "%." + decimals + "f", value).replaceFirst("^-(?=[0.]+$)", "");
    }

    /** Such as {@code 0.712 (0.690 to 0.735)}. */
    static String fixed(Estimate estimate, int decimals) {
        return fixed(estimate.value(), decimals)
                + (Double.isNaN(estimate.low())
                        ? ""
                        : " (" + fixed(estimate.low(), decimals) + " to " + fixed(estimate.high(), decimals) + ")");
    }

    /** A share that the user chose, with all its digits. */
    static String exactPercent(double share) {
        return new BigDecimal(100 * share, new MathContext(12))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    static String p(double p) {
        return p < 0.001 ? "<0.001" : fixed(p, 3);
    }

    static String folding(Validation.Folding folding) {
        return folding.folds()
                + (folding.byRow()
                        ? " folds by row"
                        : folding.group().map(g -> " folds by " + g).orElse(" stratified folds"))
                + (folding.repeats() > 1 ? ", " + folding.repeats() + " times" : "");
    }

    static double logLoss(Figures figures) {
        return figures.scores().map(Figures.Scores::logLoss).orElse(Double.NaN);
    }

    static double auc(Figures figures) {
        return figures.scores().map(Figures.Scores::auc).orElse(Double.NaN);
    }

    /** A table whose first {@code names} columns are text and the rest numbers. */
    static TextTable table(int names, String... header) {
        return new TextTable(header).right(IntStream.range(names, header.length).toArray());
    }
}
