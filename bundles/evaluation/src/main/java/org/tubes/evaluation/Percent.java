package org.tubes.evaluation;

import java.util.Locale;
import org.tubes.api.figures.Estimate;

/** How a measured share is written. */
public final class Percent {
    private Percent() {}

    /** Such as {@code 91.2%}, with more decimals near 0 and 1 so that rare events show; a dash for NaN. */
    public static String of(double share) {
        return Double.isNaN(share) ? "-" : digits(share, Math.min(share, 1 - share) / 4) + "%";
    }

    /** Such as {@code 91.2% (89.3-92.9)}, with enough decimals to tell the three apart. */
    public static String of(Estimate share) {
        double step = (share.high() - share.low()) / 4;
        return Double.isNaN(share.value())
                ? "-"
                : digits(share.value(), step) + "% (" + digits(share.low(), step) + "-" + digits(share.high(), step)
                        + ")";
    }

    private static String digits(double share, double step) {
        int decimals = step <= 0 ? 1 : (int) Math.max(1, Math.ceil(-Math.log10(100 * step)));
        return String.format(Locale.ROOT, "%." + decimals + "f", 100 * share);
    }
}
