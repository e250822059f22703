package org.tubes.engine.prepare;

import java.io.Serializable;
import org.osgi.annotation.versioning.ConsumerType;
import org.tubes.api.Workers;
import org.tubes.model.Table;

/**
 * A typed table in one or more consecutive pieces, wherever they are. All pieces have the same columns, and every pass
 * sees the same pieces.
 */
@ConsumerType
public interface Pieces {
    /** One pass over all pieces. */
    <S extends Serializable> S sum(Sum<S> sum);

    /** Work on all rows, as a sum over pieces. It may be sent to another machine. */
    interface Sum<S extends Serializable> extends Serializable {
        /** The term of a piece that has {@code firstRow} rows before it. */
        S over(Table piece, long firstRow, Workers workers);

        /** Associative. Terms are added in the order of their pieces, and either argument may be reused. */
        S plus(S earlier, S later);
    }
}
