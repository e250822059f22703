package org.tubes.engine.certify;

import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.tubes.api.Block;

/** Holds out each row with chance {@code share}, by its number alone, so that every machine agrees. */
record Split(long seed, double share) implements Serializable {
    /** Builders pass over the same blocks many times. An entry goes when its block does. */
    private static final Map<Block, Kept> KEPT = Collections.synchronizedMap(new WeakHashMap<>());

    private record Kept(Split split, Block rows) {}

    boolean holdsOut(long row) {
        // Not the seed itself, so that no builder's sample follows the same draws.
        return Block.lot(~seed, row) < share;
    }

    /** The rows of a block that are not held out. */
    Block kept(Block block) {
        Kept known = KEPT.get(block);
        if (known == null || !known.split().equals(this)) {
            int[] rows = IntStream.range(0, block.size())
                    .filter(row -> !holdsOut(block.firstRow() + row))
                    .toArray();
            known = new Kept(
                    this,
                    new Block(block.features().select(rows), block.labels().select(rows), null, block.firstRow()));
            KEPT.put(block, known);
        }
        return known.rows();
    }
}
