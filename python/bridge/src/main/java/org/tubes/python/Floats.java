package org.tubes.python;

import java.util.stream.DoubleStream;

/** Widens floats as their text would, but several times as fast. Cast, 0.1 would pass a cut at 0.1 as 0.10000000149. */
final class Floats {
    /** The powers of ten that a double holds exactly. */
    private static final double[] TENS =
            DoubleStream.iterate(1, ten -> 10 * ten).limit(23).toArray();

    private Floats() {}

    /** The decimal with the fewest places that rounds to this float. */
    static double decimal(float value) {
        if (value == Math.rint(value) || Float.isNaN(value)) {
            return value;
        }
        // Two decimals of up to six digits never share a float, so the search can start there.
        int sixDigits = 5 - (int) Math.floor(Math.log10(Math.abs(value)));
        for (int places = Math.max(0, sixDigits); places < TENS.length; places++) {
            double rounded = Math.rint(value * TENS[places]) / TENS[places];
            if ((float) rounded == value) {
                return rounded;
            }
        }
        return Double.parseDouble(Float.toString(value));
    }
}
