package org.tubes.scorecard.bins;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.api.Block;
import org.tubes.api.BlockSum;
import org.tubes.api.TrainingSet;
import org.tubes.api.Workers;

/**
 * A sample of a large table, drawn in one pass. The classes get equal room in it as far as their rows go, and a row's
 * weight is divided by its chance, so the sample estimates the likelihood of all rows without bias.
 *
 * @param chances for each class, the chance of one case
 */
record Draw(List<Double> chances, long seed) implements BlockSum<ArrayList<Block>> {
    private static final int MOST_PARTS = 256;

    /** Keeps these lots apart from others drawn with the same seed. */
    private static final long SALT = 0x5CA1AB1EL;

    /** About {@code size} rows, or all if they are no more. */
    static Block from(TrainingSet data, int size, long seed, Workers workers) {
        if (data.rows() <= size) {
            return data.whole();
        }
        long[] ascending = data.classRows().stream().mapToLong(n -> n).sorted().toArray();
        double room = size;
        int whole = 0;
        for (; ascending[whole] < room / (ascending.length - whole); whole++) {
            room -= ascending[whole];
        }
        double each = room / (ascending.length - whole);
        Draw draw = new Draw(data.classRows().stream().map(rows -> each / rows).toList(), seed + SALT);
        Block drawn = Block.join(data.sum(draw), workers);
        double[] weights = new double[drawn.size()];
        Arrays.setAll(weights, row -> drawn.weight(row) / draw.chance(drawn, row));
        return drawn.weighed(weights);
    }

    private double chance(Block block, int row) {
        return Math.min(1, block.count(row) * chances.get(block.labels().get(row)));
    }

    @Override
    public ArrayList<Block> over(Block block) {
        int[] rows = new int[block.size()];
        double[] ofClass = chances.stream().mapToDouble(x -> x).toArray();
        int[] labels = new int[rows.length];
        block.labels().copy(0, rows.length, labels);
        int count = 0;
        for (int row = 0; row < rows.length; row++) {
            rows[count] = row;
            count += Block.lot(seed, block.firstRow() + row) < block.count(row) * ofClass[labels[row]] ? 1 : 0;
        }
        // Joining leaves the block's long dictionaries behind.
        return new ArrayList<>(List.of(Block.join(List.of(block.select(Arrays.copyOf(rows, count))))));
    }

    @Override
    public ArrayList<Block> plus(ArrayList<Block> earlier, ArrayList<Block> later) {
        earlier.addAll(later);
        return earlier.size() > MOST_PARTS ? new ArrayList<>(List.of(Block.join(earlier))) : earlier;
    }
}
