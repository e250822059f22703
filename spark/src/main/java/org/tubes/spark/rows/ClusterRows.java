package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Block;
import org.tubes.api.BlockSum;
import org.tubes.api.Listener;
import org.tubes.api.Options;
import org.tubes.api.Trainer;
import org.tubes.api.TrainingSet;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.spark.input.Input;
import org.tubes.spark.input.Parcel;

/** A training set whose blocks are cached on the executors until it is closed. Each sum is one Spark job. */
public final class ClusterRows implements TrainingSet, AutoCloseable {
    /** The most that a method may bring to the driver, unless the rows are no more than a scorecard's sample. */
    private static final long WHOLE_CELLS = 10_000_000;

    private static final long SAMPLE_ROWS = 1 << 16;

    private final JavaRDD<Parcel<Stored>> stored;
    private final View view;
    private final List<String> classes;
    private final List<Long> classRows;

    ClusterRows(JavaRDD<Parcel<Stored>> stored, View view, List<String> classes, List<Long> classRows) {
        this.stored = stored;
        this.view = view;
        this.classes = classes;
        this.classRows = classRows;
    }

    /** Reads the input twice: to type its columns, and to cache them. */
    public static ClusterRows of(Input input, Options options, Listener listener) {
        return new Preparation(input, options, listener).rows();
    }

    /** A model of these rows, whose label is named as the table spells it. */
    public Model train(Trainer trainer) {
        Model model = trainer.train(this);
        return new Model(view.label(), model.classes(), model.fields(), model.decision(), model.provenance());
    }

    @Override
    public List<Field> fields() {
        return view.fields();
    }

    @Override
    public List<String> classes() {
        return classes;
    }

    @Override
    public List<Long> classRows() {
        return classRows;
    }

    @Override
    public <S extends Serializable> S sum(BlockSum<S> sum) {
        return new OverBlocks<>(view, sum)
                .over(stored.filter(
                        piece -> piece.failed() || piece.get().rows().rows() > 0))
                .orElseThrow();
    }

    @Override
    public Block whole() {
        long cells = rows() * fields().size();
        if (cells > WHOLE_CELLS && rows() > SAMPLE_ROWS) {
            throw new InputException("this method needs all rows on the driver, which takes at most " + WHOLE_CELLS
                    + " cells, not " + cells + "; use --method scorecard, a sample of the rows, or bin/tubes");
        }
        return Block.join(sum(new Gather()));
    }

    @Override
    public void close() {
        stored.unpersist(false);
    }

    private record OverBlocks<S extends Serializable>(View view, BlockSum<S> work) implements Fold<Stored, S> {
        @Override
        public S add(@Nullable S sum, Stored piece) {
            S term = work.over(view.block(piece));
            return sum == null ? term : work.plus(sum, term);
        }

        @Override
        public S plus(S earlier, S later) {
            return work.plus(earlier, later);
        }
    }

    private record Gather() implements BlockSum<ArrayList<Block>> {
        @Override
        public ArrayList<Block> over(Block block) {
            return new ArrayList<>(List.of(block));
        }

        @Override
        public ArrayList<Block> plus(ArrayList<Block> earlier, ArrayList<Block> later) {
            earlier.addAll(later);
            return earlier;
        }
    }
}
