package org.tubes.scorecard;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.search.Bits;
import org.tubes.search.Counter;

/** The packed and incremental sums against sums taken row by row. */
class KernelsTest {
    private static Shape randomShape(Sample sample, Random random) {
        int[] features = random.ints(0, sample.cube.columns())
                .distinct()
                .limit(1 + random.nextInt(6))
                .map(column -> random.nextInt(sample.cube.firstFeature(column), sample.cube.firstFeature(column + 1)))
                .toArray();
        int low = random.nextInt(features.length);
        return new Shape(features, low, low + 1 + random.nextInt(features.length - low));
    }

    private static int level(Sample sample, Shape shape, int row) {
        int met = 0;
        for (int feature : shape.features) {
            met += sample.cube.meets(row, feature) ? 1 : 0;
        }
        return Math.max(0, Math.min(met, shape.high) - shape.low);
    }

    @ParameterizedTest
    @ValueSource(ints = {63, 64, 65, 129, 9000})
    void theDesignGivesTheOddsAndMomentsOfEachTerm(int rows) {
        Sample sample = Invented.smooth(rows, rows).sample();
        Random random = new Random(rows);
        List<Term> terms = new ArrayList<>();
        for (int t = 0; t < 12; t++) {
            terms.add(Term.of(sample, randomShape(sample, random), new double[] {0, random.nextGaussian() / 3}));
        }
        Fit fit = Fit.of(sample, terms, new double[] {0, -0.5});
        double logLikelihood = 0;
        for (int row = 0; row < rows; row++) {
            double logit = -0.5;
            for (Term term : terms) {
                logit += term.logits[1] * level(sample, term.shape, row);
            }
            logLikelihood += sample.labels[row] * logit - Math.log1p(Math.exp(logit));
        }
        assertEquals(logLikelihood, fit.logLikelihood(), 1e-6);
        Slopes slopes = Slopes.ofClass(fit, 1);
        Moments[] packed = fit.design().moments(slopes);
        for (int t = 0; t < terms.size(); t++) {
            Moments plain = slopes.moments(terms.get(t).levels);
            assertEquals(plain.centredSlope(), packed[t].centredSlope(), 1e-6);
            assertEquals(plain.centredCurve(), packed[t].centredCurve(), 1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {63, 64, 65, 129, 9000})
    void eachMovePromisesWhatItsShapeIsWorth(int rows) {
        Sample sample = Invented.checklist(rows, rows, 0.1).sample();
        Random random = new Random(rows);
        Fit fit = Fit.of(sample);
        Pull pull = new Pull(Slopes.ofClass(fit, 1), 0);
        boolean[] barred = new boolean[sample.cube.features()];
        for (int i = 0; i < 60; i++) {
            Gains gains = new Gains(pull, random.nextBoolean() ? 1 : -1, 1);
            Climb climb = new Climb(sample.cube, pull, gains, new Prices(fit, 1, 1, true), 0.5, barred);
            Shape shape = randomShape(sample, random);
            Counter met = sample.cube.count(shape.features);
            Moves moves = new Moves(climb, shape, met, met.levels(pull.active, pull.weights()));
            switch (shape.size() == 1 ? 0 : i % 3) {
                case 0 -> moves.tryAdding(barred, Shape.MAX_STEPS);
                case 1 -> moves.tryDropping(random.nextInt(shape.size()));
                default -> moves.tryShifting(random.nextInt(shape.size()));
            }
            double[] sums = new double[3];
            Shape moved = moves.best();
            for (int row : Bits.rows(pull.active)) {
                int level = level(sample, moved, row);
                sums[0] += level * Pull.slope(pull.amounts[row]);
                sums[1] += level * Pull.curve(pull.amounts[row]);
                sums[2] += level * level * Pull.curve(pull.amounts[row]);
            }
            double worth =
                    gains.of(sums[0], sums[1], sums[2], moved.steps()) - climb.price(moved.size(), moved.steps());
            assertEquals(worth, moves.bestWorth(), 1e-6);
        }
    }
}
