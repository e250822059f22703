package org.tubes.scorecard;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tubes.api.Block;
import org.tubes.api.TrainingSet;
import org.tubes.api.Workers;
import org.tubes.search.Cube;

/** The rows that the search works on: all training rows, or a weighted draw from them. */
final class Sample {
    private static final int CHUNK = 1 << 12;
    private static final int FEWEST_BINS = 16;
    private static final int MOST_BINS = 128;
    private static final int ROWS_PER_BIN = 400;

    final Block block;
    final Cube cube;
    final Items items;
    final Workers workers;
    final int rows;
    final int classes;
    final int[] labels;
    /** Scaled so that the sample's log-likelihood is about as noisy as that of unweighted rows. */
    final double[] weights;
    /** A number from 0 to 1 for each row, for rounding and thinning without bias. */
    final float[] dither;

    final double[] ones;
    /** See {@link Priors#tests}. */
    final double tests;
    /** See {@link Priors#lengths}. */
    final double[] lengths;

    /** Work on the rows from {@code from} up to {@code to}. */
    interface Chunk {
        void run(int from, int to);
    }

    /** Sums over the rows from {@code from} up to {@code to}. */
    interface ChunkSums {
        double[] over(int from, int to);
    }

    /** {@code noise} is proportional to how much each row, at weight 1, is expected to move the fit. */
    Sample(Block block, double[] noise, TrainingSet data, long seed, Workers workers) {
        this.block = block;
        this.workers = workers;
        rows = block.size();
        classes = data.classes().size();
        cube = new Cube(block.features(), data.fields(), bins(rows, classes), workers);
        tests = Priors.tests(cube);
        lengths = Priors.lengths(cube, block, classes);
        items = new Items(cube, block.features());
        labels = new int[rows];
        weights = new double[rows];
        dither = new float[rows];
        ones = new double[rows];
        Arrays.fill(ones, 1);
        SplittableRandom random = new SplittableRandom(seed);
        double largest = 0;
        for (int row = 0; row < rows; row++) {
            labels[row] = block.labels().get(row);
            dither[row] = random.nextFloat();
            weights[row] = block.weight(row);
            largest = Math.max(largest, weights[row]);
        }
        double sum = 0;
        double squares = 0;
        for (int row = 0; row < rows; row++) {
            weights[row] /= largest;
            sum += weights[row] * noise[row];
            squares += weights[row] * weights[row] * noise[row];
        }
        for (int row = 0; row < rows; row++) {
            weights[row] *= sum / squares;
        }
    }

    /** A coarse grid holds back noise on few rows, but one column must be able to part all the classes. */
    private static int bins(int rows, int classes) {
        return Math.max(Math.max(FEWEST_BINS, classes + classes / 2), Math.min(MOST_BINS, rows / ROWS_PER_BIN));
    }

    /** With two classes only the second gets points, since only the difference matters. */
    int firstScoredClass() {
        return classes == 2 ? 1 : 0;
    }

    /** Shares a pass over the rows among the threads. Chunks begin on whole words of a bit column. */
    void each(Chunk chunk) {
        int chunks = chunks();
        workers.forEach(chunks, i -> chunk.run(edge(i, chunks), edge(i + 1, chunks)));
    }

    /** The chunks do not depend on the threads and are added in order, so neither does the result. */
    double[] sum(ChunkSums sums) {
        int chunks = chunks();
        double[][] parts = new double[chunks][];
        workers.forEach(chunks, i -> parts[i] = sums.over(edge(i, chunks), edge(i + 1, chunks)));
        for (int i = 1; i < chunks; i++) {
            for (int j = 0; j < parts[0].length; j++) {
                parts[0][j] += parts[i][j];
            }
        }
        return parts[0];
    }

    private int chunks() {
        return Math.max(1, rows / CHUNK / 2 * 2);
    }

    private int edge(int chunk, int chunks) {
        return chunk == chunks ? rows : (int) ((long) rows * chunk / chunks) & ~63;
    }
}
