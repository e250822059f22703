package org.tubes.scorecard.bins;

import java.util.List;
import java.util.function.BiFunction;
import org.tubes.model.Condition;
import org.tubes.search.Axis;

/** A binned column as a side of the cube. */
@SuppressWarnings("ArrayRecordComponent") // The cube takes the array over.
record CubeAxis(int bins, byte[] binOfRow, List<Split> splits, BiFunction<Split, Boolean, Condition> conditions)
        implements Axis {
    @Override
    public Condition condition(Split split, boolean inside) {
        return conditions.apply(split, inside);
    }
}
