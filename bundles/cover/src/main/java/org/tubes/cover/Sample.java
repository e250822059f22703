package org.tubes.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tubes.api.Block;
import org.tubes.api.Run;
import org.tubes.api.TrainingSet;
import org.tubes.model.Tube;
import org.tubes.search.Bits;
import org.tubes.search.Cube;
import org.tubes.search.Iteration.Step;
import org.tubes.search.Weights;

/** The points that are searched: all training rows or, of a large table, a sample of each class weighed back up. */
public final class Sample {
    private static final int MOST_POINTS = 1 << 16;
    private static final int UNITS = 1 << 16;

    private final Cube cube;
    private final Weights weights;
    private final List<long[]> classes = new ArrayList<>();
    private final Block block;
    private final double total;
    private final boolean drawn;

    public Sample(TrainingSet data, Run run, boolean allRows) {
        Block whole = data.whole();
        drawn = !allRows && whole.size() > MOST_POINTS;
        if (!drawn) {
            block = whole;
            weights = Weights.of(whole);
        } else {
            double each = (double) MOST_POINTS / data.classes().size();
            double[] rates = data.classRows().stream()
                    .mapToDouble(rows -> Math.min(1, each / rows))
                    .toArray();
            SplittableRandom random = new SplittableRandom(run.seed());
            block = whole.select(IntStream.range(0, whole.size())
                    .filter(row -> random.nextDouble() < rates[whole.labels().get(row)])
                    .toArray());
            weights = weighedBack(block, rates, whole.size());
        }
        int bins = allRows ? 16 : (int) Math.min(128, Math.max(16, Math.sqrt(whole.size()) / 2));
        cube = new Cube(block.features(), data.fields(), bins, run.workers());
        for (int c = 0; c < data.classes().size(); c++) {
            int label = c;
            classes.add(Bits.where(block.size(), row -> block.labels().get(row) == label));
        }
        total = weight(Bits.all(block.size()));
    }

    /** Weights that add up to the rows of the whole table, so that γ and Ψ mean the same as without sampling. */
    private static Weights weighedBack(Block kept, double[] rates, int rows) {
        Weights given = Weights.of(kept);
        long[] units = new long[kept.size()];
        Arrays.setAll(
                units,
                row -> Math.round(UNITS
                        * given.unit()
                        * given.get(row)
                        / rates[kept.labels().get(row)]));
        return new Weights(units, (double) rows / Arrays.stream(units).sum());
    }

    /** Whether the points are only some of the training rows. */
    boolean drawn() {
        return drawn;
    }

    public Cube cube() {
        return cube;
    }

    public Weights weights() {
        return weights;
    }

    public int classes() {
        return classes.size();
    }

    public int classOf(int point) {
        return block.labels().get(point);
    }

    /** The points of a class. They are shared, so do not change them. */
    public long[] ofClass(int label) {
        return classes.get(label);
    }

    public long[] all() {
        return Bits.all(cube.rows());
    }

    public double weight(long[] points) {
        return weights.sum(points) * weights.unit();
    }

    public double total() {
        return total;
    }

    /** How many independent observations a unit of these points' weight stands for (Kish's effective size). */
    public double observationsPerWeight(long[] points) {
        if (weights.uniform()) {
            return 1;
        }
        double squares = 0;
        for (int point : Bits.rows(points)) {
            double weight = weights.get(point) * weights.unit();
            squares += weight * weight;
        }
        return squares > 0 ? weight(points) / squares : 1;
    }

    /** Inequality (2), for all points at once. */
    public long[] in(Step tube) {
        return cube.count(tube.featureArray()).atLeast(tube.atLeast());
    }

    /** The tube in words, with its items in the order of the table's columns. */
    public Tube inWords(Step tube) {
        return new Tube(tube.features().stream().sorted().map(cube::condition).toList(), tube.atLeast());
    }

    /** The logarithm of the number of ways to choose an item like this one: a column, then one of its features. */
    public double length(int feature) {
        int column = cube.column(feature);
        return Math.log((double) cube.columns() * (cube.firstFeature(column + 1) - cube.firstFeature(column)));
    }

    /** The logarithm of the number of tubes like this one: its items in any order, and a radius. */
    public double length(List<Integer> features) {
        double length = 0;
        for (int i = 0; i < features.size(); i++) {
            length += length(features.get(i)) - Math.log(i + 1.0);
        }
        return Math.max(length, features.size()) + Math.log(Math.max(1, features.size()));
    }
}
