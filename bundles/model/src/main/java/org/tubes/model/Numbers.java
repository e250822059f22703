package org.tubes.model;

import java.math.BigDecimal;
import java.math.MathContext;

/** How numbers are written in models. */
public final class Numbers {
    private static final int LONGEST_PLAIN_EXPONENT = 20;

    private Numbers() {}

    /** The shortest decimal that reads back as this value, or {@code Inf}; the same on every JDK. */
    public static String text(double value) {
        if (Double.isInfinite(value)) {
            return value > 0 ? "Inf" : "-Inf";
        }
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        BigDecimal exact = new BigDecimal(value);
        BigDecimal rounded = BigDecimal.ZERO;
        for (int digits = 1; rounded.doubleValue() != value; digits++) {
            rounded = exact.round(new MathContext(digits)).stripTrailingZeros();
        }
        return Math.abs(rounded.precision() - rounded.scale()) > LONGEST_PLAIN_EXPONENT
                ? rounded.toString()
                : rounded.toPlainString();
    }
}
