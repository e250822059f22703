package org.tubes.export.html;

import java.util.Locale;
import org.tubes.api.figures.Estimate;
import org.tubes.evaluation.Percent;

/** A figure with its name, and its interval or meaning. */
record Tile(String name, String value, String detail) {
    private static final String NONE = "–";

    static Tile share(String name, Estimate share) {
        if (Double.isNaN(share.value())) {
            return new Tile(name, NONE, "");
        }
        String text = Percent.of(share);
        int open = text.indexOf(" (");
        return new Tile(
                name,
                text.substring(0, open),
                text.substring(open + 2, text.length() - 1).replace('-', '–') + "%");
    }

    static Tile number(String name, Estimate figure, int decimals) {
        return new Tile(
                name,
                number(figure.value(), decimals),
                Double.isFinite(figure.low() + figure.high())
                        ? number(figure.low(), decimals) + " to " + number(figure.high(), decimals)
                        : "");
    }

    static String percent(double share) {
        return Double.isNaN(share) ? NONE : Percent.of(share);
    }

    static String number(double value, int decimals) {
        return Double.isFinite(value)
                ? String.format(Locale.ROOT, "%." + decimals + "f", value).replaceFirst("^-(?=[0.]*$)", "")
                : NONE;
    }

    Tile meaning(String words) {
        return new Tile(name, value, detail.isEmpty() ? words : detail + "; " + words);
    }
}
