package org.tubes.api;

import java.io.Serializable;
import org.osgi.annotation.versioning.ConsumerType;

/** Work on all training rows, as a sum over blocks. It may be sent to another thread or another machine. */
@ConsumerType
public interface BlockSum<S extends Serializable> extends Serializable {
    S over(Block block);

    /** Associative. Terms are added in the order of their blocks, and either argument may be reused for the result. */
    S plus(S earlier, S later);
}
