package org.tubes.shell.evaluation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tubes.evaluation.Percent;
import org.tubes.evaluation.Rate;
import org.tubes.support.TextTable;

/** How figures are printed. */
final class Formats {
    private Formats() {}

    static String fixed(double value, int decimals) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    /** A share that the user chose, with all its digits. */
    static String exactPercent(double share) {
        return new BigDecimal(100 * share, new MathContext(12))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    /** Such as {@code 91.2% (89.3-92.9)}. */
    static String withInterval(Rate rate, int repeats) {
        return rate.of() == 0 ? "-" : Percent.of(rate.value(), rate.interval(repeats));
    }

    static String p(double p) {
        return p < 0.001 ? "<0.001" : fixed(p, 3);
    }

    /** A table whose first {@code names} columns are text and the rest numbers. */
    static TextTable table(int names, String... header) {
        return new TextTable(header).right(IntStream.range(names, header.length).toArray());
    }
}
