package org.tubes.scorecard.fit;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tubes.scorecard.bins.Indicator;

/**
 * A Newton step for one class: from its present coefficients to those of a selection. The last coefficient is the
 * intercept.
 */
final class Step {
    final List<Indicator> working;
    final double[] from;
    final Tableau tableau;

    /** How much more the selection costs, its shapes aside. */
    final double paid;

    private final Shapes shapes;
    private final Prices prices;

    Step(List<Indicator> working, double[] from, Tableau tableau, double paid, Shapes shapes, Prices prices) {
        this.working = working;
        this.from = from;
        this.tableau = tableau;
        this.paid = paid;
        this.shapes = shapes;
        this.prices = prices;
    }

    /** The coefficients at this share of the way; one that is dropped goes all the way. */
    double[] at(double length) {
        double[] to = new double[from.length];
        Arrays.setAll(to, j -> tableau.isFree(j) ? from[j] + length * (tableau.coefficient(j) - from[j]) : 0);
        return to;
    }

    /** The furthest that any coefficient moves. */
    double longest() {
        double[] to = at(1);
        return IntStream.range(0, to.length)
                .mapToDouble(j -> Math.abs(to[j] - from[j]))
                .max()
                .orElse(0);
    }

    OptionalInt largestDropped() {
        return IntStream.range(0, working.size())
                .filter(j -> !tableau.isFree(j) && from[j] != 0)
                .reduce((i, j) -> Math.abs(from[j]) > Math.abs(from[i]) ? j : i);
    }

    Shift shift(double[] to) {
        int size = working.size();
        Shift shift = new Shift(to[size] - from[size]);
        for (int j = 0; j < size; j++) {
            shift.add(working.get(j), to[j] - from[j]);
        }
        return shift;
    }

    /** What the prior and the prices gain. A coefficient that ends where it is barred is taken out by the next step. */
    double priorGain(double[] to) {
        int size = working.size();
        double gain = shapes.price(0, size, j -> from[j]) - shapes.price(0, size, j -> to[j]) % Shapes.BARRED - paid;
        for (int j = 0; j < size; j++) {
            if (to[j] != from[j]) {
                gain += prices.penalty(working.get(j).on, from[j]) - prices.penalty(working.get(j).on, to[j]);
            }
        }
        return gain;
    }
}
