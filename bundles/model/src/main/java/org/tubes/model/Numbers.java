package org.tubes.model;

import java.math.BigDecimal;
import java.math.MathContext;

/** How numbers are written in models. */
public final class Numbers {
    private static final int LONGEST_PLAIN_EXPONENT = 20;

    private Numbers() {}

    /** The shortest decimal that reads back as this finite value; the same on every JDK. */
    public static String text(double value) {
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
