package org.tubes.impure;

import java.util.function.IntFunction;
import org.tubes.search.Bits;

/** The points that a φ gives to each of some classes. It gives none to any other class. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Answers(int[] classes, long[][] given) {
    /** The points that get their own class. */
    long[] right(IntFunction<long[]> ofClass) {
        long[] right = new long[given[0].length];
        for (int i = 0; i < classes.length; i++) {
            right = Bits.or(right, Bits.and(given[i], ofClass.apply(classes[i])));
        }
        return right;
    }
}
