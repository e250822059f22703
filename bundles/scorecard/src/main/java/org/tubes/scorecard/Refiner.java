package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.model.Condition;
import org.tubes.model.NumberColumn;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;

/** Moves each cut off the grid, to where the rows near it put it. */
final class Refiner {
    /** A cut may move past about this many rows, or one bin if that is more. */
    private static final double NEAR_ROWS = 400;

    private final Sample sample;
    private final Cube cube;
    private final double[][] odds;
    private final double[] total;

    private Refiner(Fit fit) {
        sample = fit.sample;
        cube = sample.cube;
        odds = Arrays.stream(fit.odds).map(double[]::clone).toArray(double[][]::new);
        total = fit.total.clone();
    }

    static Fit refine(Fit fit) {
        Refiner refiner = new Refiner(fit);
        List<Term> terms = new ArrayList<>();
        for (Term term : fit.terms) {
            terms.add(refiner.refine(term));
        }
        return new Fit(fit.sample, terms, fit.start, refiner.odds);
    }

    private Term refine(Term term) {
        Term refined = new Term(term.shape, term.levels.clone(), term.logits);
        for (int index = 0; index < term.shape.size(); index++) {
            int feature = sample.items.nearest(term.shape.features[index]);
            if (feature != Items.GIVEN && cube.isCut(feature) && !cube.isTwoValued(cube.column(feature))) {
                refined = new Term(
                        refined.shape.replacing(index, moved(refined, index, feature)), refined.levels, term.logits);
            }
        }
        return refined;
    }

    /** The item in its new place; the term's levels and the odds follow it. */
    private int moved(Term term, int index, int feature) {
        Shape shape = term.shape;
        int column = cube.column(feature);
        NumberColumn values =
                (NumberColumn) sample.block.features().column(cube.field(column).name());
        long[] met = sample.items.bits(shape.features[index]);
        long[] near = near(feature);
        Counter others = sample.items.count(shape.dropping(index, shape.low, shape.high));
        long[] pivotal = Bits.andNot(others.atLeast(shape.low), others.atLeast(shape.high));
        int[] nearRows = Bits.rows(near);
        int[] rows = Bits.rows(Bits.and(near, pivotal));
        boolean above = (feature & 1) == 1;
        double[] up = factors(term, 1);
        double[] down = factors(term, -1);
        CutProfile profile = new CutProfile(values, nearRows);
        for (int row : rows) {
            boolean now = Bits.get(met, row);
            double change = change(row, now ? down : up);
            profile.add(values.get(row), now == above ? change : -change);
        }
        Condition.Cut cut = profile.cut();
        if (cut == null) {
            return shape.features[index];
        }
        cut = above ? cut : cut.opposite();
        long[] bits = met.clone();
        for (int row : nearRows) {
            boolean now = Bits.get(met, row);
            if (now != cut.metBy(values.get(row))) {
                bits[row >>> 6] ^= 1L << row;
                if (Bits.get(pivotal, row)) {
                    term.levels[row] += (byte) (now ? -1 : 1);
                    apply(row, now ? down : up);
                }
            }
        }
        return sample.items.add(cut, bits, feature);
    }

    /** The rows in the bins on either side of a cut. */
    private long[] near(int feature) {
        int column = cube.column(feature);
        int first = cube.firstFeature(column);
        int last = cube.firstFeature(column + 1) - (cube.hasGaps(column) ? 4 : 2);
        int reach = 2 * Math.max(1, (int) (NEAR_ROWS * (last - first + 2) / 2 / sample.rows));
        int even = feature & ~1;
        long[] present = Bits.or(cube.bits(feature), cube.bits(feature ^ 1));
        long[] upTo = even + reach > last ? present : cube.bits(even + reach);
        return even - reach < first ? upTo : Bits.andNot(upTo, cube.bits(even - reach));
    }

    private static double[] factors(Term term, int way) {
        return Arrays.stream(term.logits).map(logit -> Math.exp(way * logit)).toArray();
    }

    /** What the row's log-likelihood gains if its odds are multiplied by these factors. */
    private double change(int row, double[] factors) {
        double moved = 0;
        for (int k = 0; k < factors.length; k++) {
            moved += odds[k][row] * factors[k];
        }
        return sample.weights[row] * Math.log(factors[sample.labels[row]] * total[row] / moved);
    }

    private void apply(int row, double[] factors) {
        total[row] = 0;
        for (int k = 0; k < factors.length; k++) {
            odds[k][row] *= factors[k];
            total[row] += odds[k][row];
        }
    }
}
