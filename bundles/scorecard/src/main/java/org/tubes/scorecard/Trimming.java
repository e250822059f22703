package org.tubes.scorecard;

import java.util.Arrays;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;

/** Shortens tubes where that changes next to nothing. */
record Trimming(Prices prices) {
    /** An item that decides no more than two rows, or this share of them, may be there to memorise those rows. */
    private static final double FEW_ROWS = 0.0005;

    /** Dropping it may add this share to the loss. On clean data a rare exception is much of what is left. */
    private static final double MAY_ADD = 0.03;

    Fit trim(Fit fit) {
        Fit trimmed = fit;
        for (int t = 0; t < fit.terms.size(); t++) {
            for (int index = fit.terms.get(t).shape.size() - 1; index > 0; index--) {
                trimmed = merged(trimmed, t, index);
            }
            for (int index = trimmed.terms.get(t).shape.size() - 1; index >= 0; index--) {
                trimmed = withoutStray(trimmed, t, index);
            }
        }
        return trimmed;
    }

    /** Of three categories, "blue" and "green" are together "not red". Merges an item with an earlier one so. */
    private Fit merged(Fit fit, int t, int index) {
        Cube cube = fit.sample.cube;
        Shape shape = fit.terms.get(t).shape;
        int feature = fit.sample.items.nearest(shape.features[index]);
        int column = cube.column(feature);
        for (int earlier = 0; earlier < index && !cube.isCut(feature); earlier++) {
            int other = fit.sample.items.nearest(shape.features[earlier]);
            if (cube.column(other) != column || cube.isCut(other)) {
                continue;
            }
            long[] both = Bits.and(cube.bits(feature), cube.bits(other));
            long[] either = Bits.or(cube.bits(feature), cube.bits(other));
            // Two items count like one if no row meets both, or like one more than that if every row meets one.
            int always = Bits.count(either) == cube.rows() ? 1 : 0;
            for (int one = cube.firstFeature(column);
                    one < cube.firstFeature(column + 1) && (always == 1 || Bits.count(both) == 0);
                    one++) {
                Shape fewer = shape.replacing(earlier, one).dropping(index, shape.low - always, shape.high - always);
                if (Arrays.equals(cube.bits(one), always == 1 ? both : either) && valid(fewer)) {
                    return Trial.replacing(fit, t, fewer, prices);
                }
            }
        }
        return fit;
    }

    private Fit withoutStray(Fit fit, int t, int index) {
        Shape shape = fit.terms.get(t).shape;
        Items items = fit.sample.items;
        long[] met = items.bits(shape.features[index]);
        // An item that nearly all rows meet takes one step of the threshold with it.
        boolean usual = 2 * Bits.count(met) > fit.sample.rows;
        Shape fewer = shape.dropping(index, shape.low - (usual ? 1 : 0), shape.high - (usual ? 1 : 0));
        if (!valid(fewer)) {
            return fit;
        }
        Counter others = items.count(fewer);
        long[] pivotal = Bits.andNot(others.atLeast(shape.low), others.atLeast(shape.high));
        int decided = Bits.count(usual ? Bits.andNot(pivotal, met) : Bits.and(pivotal, met));
        if (decided > Math.max(2, FEW_ROWS * fit.sample.rows)) {
            return fit;
        }
        Fit tried = Trial.replacing(fit, t, fewer, prices);
        double affordable = Math.min(2 * prices.chance(), -fit.logLikelihood() * MAY_ADD);
        return fit.logLikelihood() - tried.logLikelihood() < affordable ? tried : fit;
    }

    private static boolean valid(Shape shape) {
        return shape.low >= 0 && shape.high <= shape.size();
    }
}
