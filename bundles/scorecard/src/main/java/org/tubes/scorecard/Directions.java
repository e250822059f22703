package org.tubes.scorecard;

import java.util.List;
import org.tubes.api.Constraints;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.search.Cube;

/** Which items may speak for which class, where the user has fixed a column's direction. */
final class Directions {
    private final Sample sample;
    private final Constraints constraints;
    /** The features that may not speak for the positive class, and those that may not speak against it. */
    private final List<boolean[]> barred;

    Directions(Sample sample, Constraints constraints) {
        this.sample = sample;
        this.constraints = constraints;
        Cube cube = sample.cube;
        barred = List.of(new boolean[cube.features()], new boolean[cube.features()]);
        for (int feature = 0; feature < cube.features() && !constraints.rising().isEmpty(); feature++) {
            Boolean rising =
                    constraints.rising().get(cube.field(cube.column(feature)).name());
            if (rising != null && cube.isCut(feature)) {
                barred.get(rising == ((feature & 1) == 1) ? 1 : 0)[feature] = true;
            }
        }
    }

    /** The features barred from a tube with logits in this direction. Do not change the array. */
    boolean[] barred(double[] direction) {
        return barred.get(forPositive(direction) ? 0 : 1);
    }

    boolean any() {
        return !constraints.rising().isEmpty();
    }

    boolean allow(Term term) {
        for (int i = 0; i < term.shape.size() && !constraints.rising().isEmpty(); i++) {
            if (sample.items.condition(term.shape.features[i]) instanceof Condition.Cut cut) {
                Boolean rising = constraints.rising().get(cut.column());
                if (rising != null && (rising == upward(cut)) != forPositive(term.logits)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Directions need two classes, and then only the second has logits. */
    private boolean forPositive(double[] logits) {
        return (logits[1] > 0) == (constraints.positive() == 1);
    }

    private static boolean upward(Condition.Cut cut) {
        Comparison comparison = cut.comparison();
        return switch (comparison) {
            case GREATER, AT_LEAST -> true;
            case LESS, AT_MOST -> false;
            case EQUAL, UNEQUAL -> (comparison == Comparison.EQUAL) == (cut.value() > 0);
        };
    }
}
