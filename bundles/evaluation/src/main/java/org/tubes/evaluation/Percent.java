package org.tubes.evaluation;

import java.util.Locale;

/** How a measured share is written. */
public final class Percent {
    private Percent() {}

    /** Such as {@code 91.2%}, or a dash for NaN. */
    public static String of(double share) {
        return Double.isNaN(share) ? "-" : digits(share) + "%";
    }

    /** Without the sign: one decimal, or more where that would pass a rare event off as none. */
    public static String digits(double share) {
        double edge = Math.min(share, 1 - share);
        int decimals = edge <= 0 || edge >= 0.0005 ? 1 : (int) Math.ceil(-Math.log10(100 * edge));
        return String.format(Locale.ROOT, "%." + decimals + "f", 100 * share);
    }
}
