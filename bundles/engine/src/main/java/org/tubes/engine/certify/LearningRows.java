package org.tubes.engine.certify;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.tubes.api.Block;
import org.tubes.api.BlockSum;
import org.tubes.api.TrainingSet;
import org.tubes.model.Field;

/** A training set without its held-out rows. */
final class LearningRows implements TrainingSet {
    private final TrainingSet all;
    private final Split split;
    private final List<Long> classRows;

    LearningRows(TrainingSet all, Split split) {
        this.all = all;
        this.split = split;
        classRows = Arrays.stream(all.sum(new ClassRows(split, all.classes().size())))
                .boxed()
                .toList();
    }

    @Override
    public List<Field> fields() {
        return all.fields();
    }

    @Override
    public List<String> classes() {
        return all.classes();
    }

    @Override
    public List<Long> classRows() {
        return classRows;
    }

    @Override
    public <S extends Serializable> S sum(BlockSum<S> sum) {
        return all.sum(new OverKept<>(split, sum));
    }

    @Override
    public Block whole() {
        Block whole = all.whole();
        long[] counts = new ClassRows(split, classRows.size()).over(whole);
        if (!Arrays.stream(counts).boxed().toList().equals(classRows)) {
            // Going on would let the builder see held-out rows.
            throw new IllegalStateException("whole() must number its rows as the blocks do");
        }
        return split.kept(whole);
    }

    private record OverKept<S extends Serializable>(Split split, BlockSum<S> sum) implements BlockSum<S> {
        @Override
        public S over(Block block) {
            return sum.over(split.kept(block));
        }

        @Override
        public S plus(S earlier, S later) {
            return sum.plus(earlier, later);
        }
    }

    private record ClassRows(Split split, int classes) implements BlockSum<long[]> {
        @Override
        public long[] over(Block block) {
            long[] counts = new long[classes];
            for (int row = 0; row < block.size(); row++) {
                counts[block.labels().get(row)] += split.holdsOut(block.firstRow() + row) ? 0 : 1;
            }
            return counts;
        }

        @Override
        public long[] plus(long[] earlier, long[] later) {
            Arrays.setAll(earlier, c -> earlier[c] + later[c]);
            return earlier;
        }
    }
}
