package org.tubes.evaluation;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The area under a ROC curve, from a histogram of the odds. Odds within 0.4% of each other may count as tied. */
final class Ranking {
    private static final int STEP_BITS = 8;
    private static final int STEPS = 1 << STEP_BITS;
    private static final int FLOAT_FRACTION_BITS = 23;

    /** For each binary exponent that occurs, the rows at each step of the fraction. */
    private final @Nullable Outcomes[][] pages = new Outcomes[1 << Byte.SIZE][];

    Outcomes at(double probability) {
        // The bits of a positive float rise with its value, infinity included.
        int bits = Float.floatToRawIntBits((float) Math.abs(probability / (1 - probability)));
        int exponent = bits >>> FLOAT_FRACTION_BITS;
        if (pages[exponent] == null) {
            pages[exponent] = new Outcomes[STEPS];
        }
        int step = (bits >>> (FLOAT_FRACTION_BITS - STEP_BITS)) % STEPS;
        Outcomes level = pages[exponent][step];
        if (level == null) {
            level = new Outcomes();
            pages[exponent][step] = level;
        }
        return level;
    }

    double auc() {
        return Outcomes.auc(Arrays.stream(pages)
                        .filter(Objects::nonNull)
                        .flatMap(Arrays::stream)
                        .filter(Objects::nonNull)
                        .toList())
                .value();
    }
}
