package org.tubes.scorecard;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.api.Run;
import org.tubes.search.Bits;
import org.tubes.search.Cube;

/**
 * Proposes one-item tubes, many at a time and one for each column. As in the paper's iteration, rows weigh what the
 * model still gets wrong about them, δ says which features are essential, and Ψ chooses among those that pay.
 */
final class Singles {
    /** An item is offered if alone it promises this share of its price: beside its neighbours it may give much more. */
    private static final double PROMISE = 0.3;

    /** Ψ chooses among a column's features that promise at least this share of the most. */
    private static final double NEAR_BEST = 0.75;

    private final Fit fit;
    private final Prices prices;
    private final Cube cube;
    private final List<Side> sides;

    /** One scored class against the rest. */
    private final class Side {
        /** For each feature, what its logit promises, with the logit's sign. */
        final double[] gains;

        final long[] sums;
        final double unit;
        final long total;
        final int rows;

        Side(int k, int turn) {
            Pull pull = new Pull(Slopes.ofClass(fit, k), turn);
            int[] members = Bits.rows(pull.active);
            long[] amounts = new long[members.length];
            Arrays.setAll(amounts, i -> Pull.withSize(pull.amounts[members[i]]));
            sums = cube.sums(members, amounts);
            total = Arrays.stream(amounts).sum();
            unit = pull.unit;
            rows = members.length;
            Gains of = new Gains(pull, 1, prices.singleRidge());
            gains = new double[sums.length];
            for (int feature = 0; feature < sums.length; feature++) {
                double curve = Pull.curve(sums[feature]);
                gains[feature] = of.of(Pull.slope(sums[feature]), curve, curve, 1);
            }
        }

        /** Ψ of the feature as a tube for the side that it favours, or NaN if δ does not find it essential. */
        double quality(int feature, Run run) {
            int sign = gains[feature] > 0 ? 1 : -1;
            double n1 = weight(sums[feature], sign);
            double n2 = weight(sums[feature], -sign);
            double total1 = weight(total, sign);
            double total2 = weight(total, -sign);
            boolean essential = total1 > 0
                    && total2 > 0
                    && n1 / total1 >= run.delta().upper(n2 / total2, rows, cube.columns()); // (4), (6')
            return essential ? run.psi().quality(n1, n2, total1, total2) : Double.NaN;
        }

        private double weight(long sum, int sign) {
            return unit * (Pull.size(sum) + sign * Pull.slope(sum)) / 2;
        }
    }

    Singles(Fit fit, Prices prices, int turn) {
        this.fit = fit;
        this.prices = prices;
        cube = fit.sample.cube;
        int first = fit.sample.firstScoredClass();
        sides = fit.sample.workers.map(fit.sample.classes - first, i -> new Side(first + i, turn));
    }

    /** The most that any feature promises for any class. */
    double strongest() {
        return sides.stream()
                .flatMapToDouble(side -> Arrays.stream(side.gains))
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    /** At most {@code most} terms, with faint logits for the classes that they promise something. */
    List<Term> best(int most, Directions directions, Run run) {
        double[] spare = spare(directions);
        return IntStream.range(0, cube.columns())
                .map(column -> chosen(column, spare, run))
                .filter(feature -> feature >= 0)
                .boxed()
                .sorted(Comparator.comparingDouble(feature -> -spare[feature]))
                .limit(most)
                .map(feature -> Term.of(fit.sample, Shape.single(feature), logits(feature)))
                .toList();
    }

    /** What each feature promises beyond what an offer needs; 0 for those in the model or barred. */
    private double[] spare(Directions directions) {
        double[] spare = new double[cube.features()];
        Arrays.setAll(spare, feature -> -PROMISE * prices.single(feature));
        double share = sides.size() > 1 ? prices.share() : 0;
        for (Side side : sides) {
            for (int feature = 0; feature < spare.length; feature++) {
                spare[feature] += Math.max(0, Math.abs(side.gains[feature]) - share);
            }
        }
        for (Term term : fit.terms) {
            int feature = fit.sample.items.nearest(term.shape.features[0]);
            if (term.shape.size() == 1) {
                spare[feature] = 0;
                spare[feature ^ 1] = fit.sample.items.hasComplement(feature) ? 0 : spare[feature ^ 1];
            }
        }
        for (int feature = 0; feature < spare.length && directions.any(); feature++) {
            spare[feature] = directions.barred(logits(feature))[feature] ? 0 : spare[feature];
        }
        return spare;
    }

    /** The column's feature to offer, or −1. */
    private int chosen(int column, double[] spare, Run run) {
        int first = cube.firstFeature(column);
        int end = cube.firstFeature(column + 1);
        double most = 0;
        for (int feature = first; feature < end; feature++) {
            most = Math.max(most, spare[feature]);
        }
        int chosen = -1;
        double best = Double.NEGATIVE_INFINITY;
        for (int feature = first; feature < end && most > 0; feature++) {
            double quality = spare[feature] < NEAR_BEST * most
                    ? Double.NaN
                    : keenest(feature).quality(feature, run);
            if (quality > best) {
                best = quality;
                chosen = feature;
            }
        }
        return chosen;
    }

    private Side keenest(int feature) {
        Side keenest = sides.get(0);
        for (Side side : sides) {
            keenest = Math.abs(side.gains[feature]) > Math.abs(keenest.gains[feature]) ? side : keenest;
        }
        return keenest;
    }

    private double[] logits(int feature) {
        int first = fit.sample.firstScoredClass();
        double[] logits = new double[fit.sample.classes];
        for (int k = first; k < logits.length; k++) {
            double gain = sides.get(k - first).gains[feature];
            logits[k] = sides.size() == 1 || Math.abs(gain) > prices.share() ? Math.copySign(Term.FAINT, gain) : 0;
        }
        return logits;
    }
}
