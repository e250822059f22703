package org.tubes.scorecard;

import java.util.Arrays;
import org.tubes.api.Block;
import org.tubes.search.Bits;
import org.tubes.search.Cube;
import org.tubes.search.Weights;

/** How unlikely each feature is as an item, before the search begins. */
final class Priors {
    /** No feature gets cheaper than this share of its plain length, however well it does alone. */
    private static final double LEAST_SHARE = 0.3;

    // A feature is as likely as a power of its χ², plus a constant that evens out the values which chance gives.
    private static final double FAVOUR = 3.5;
    private static final double IDLE_CHI_SQUARE = 5;

    private Priors() {}

    /** About how many independent features the cube has: neighbouring cuts say nearly the same. */
    static double tests(Cube cube) {
        double tests = 1;
        for (int column = 0; column < cube.columns(); column++) {
            int first = cube.firstFeature(column);
            int pairs = (cube.firstFeature(column + 1) - first) / 2;
            tests += pairs > 0 && cube.isCut(first) ? 1 + 2 * Math.log(pairs) : pairs;
        }
        return tests;
    }

    /**
     * The information, in nats, that names each feature: its column, its place there and its side. Features that say
     * something about the class on their own get shorter names, and the others longer ones.
     */
    static double[] lengths(Cube cube, Block block, int classes) {
        double[] favour = chiSquares(cube, block, classes);
        double total = 0;
        int columns = 0;
        for (int column = 0; column < cube.columns(); column++) {
            int first = cube.firstFeature(column);
            int end = cube.firstFeature(column + 1);
            columns += end > first ? 1 : 0;
            for (int feature = first; feature < end; feature++) {
                favour[feature] = FAVOUR * Math.log(IDLE_CHI_SQUARE + favour[feature] / (classes - 1));
                total += Math.exp(favour[feature]) / (end - first);
            }
        }
        double usual = Math.log(total / columns);
        double[] lengths = new double[cube.features()];
        for (int column = 0; column < cube.columns(); column++) {
            int first = cube.firstFeature(column);
            int end = cube.firstFeature(column + 1);
            double plain = Math.log(2.0 * columns) + Math.log((end - first) / 2.0);
            for (int feature = first; feature < end; feature++) {
                lengths[feature] = Math.max(LEAST_SHARE * plain, plain - favour[feature] + usual);
            }
        }
        return lengths;
    }

    /** Pearson's χ² of each feature against the class. */
    private static double[] chiSquares(Cube cube, Block block, int classes) {
        Weights weights = Weights.of(block);
        long[][] ofClass = new long[classes][];
        Arrays.setAll(ofClass, k -> Bits.none(block.size()));
        for (int row = 0; row < block.size(); row++) {
            ofClass[block.labels().get(row)][row >>> 6] |= 1L << row;
        }
        double[] met = new double[cube.features()];
        double[] squares = new double[met.length];
        double all = 0;
        for (long[] members : ofClass) {
            double size = weights.sum(members) * weights.unit();
            long[] sums = cube.sums(members, weights);
            for (int feature = 0; feature < sums.length && size > 0; feature++) {
                double inside = sums[feature] * weights.unit();
                met[feature] += inside;
                squares[feature] += inside * inside / size;
            }
            all += size;
        }
        for (int feature = 0; feature < met.length; feature++) {
            double share = met[feature] / all;
            squares[feature] = Math.max(0, squares[feature] - met[feature] * share) / (share * (1 - share) + 1e-9);
        }
        return squares;
    }
}
