package org.tubes.search;

import java.util.List;
import org.tubes.model.Condition;

/**
 * One column, cut into at most 256 bins, of which bin 0 holds the missing cells. Each {@link Split} gives two features.
 */
public interface Axis {
    int MAX_BINS = 256;

    int bins();

    /** The bin of each row. */
    byte[] binOfRow();

    /** The splits of the present values. */
    List<Split> splits();

    /** The condition met by the rows in the split's bins or, if not {@code inside}, by the other present rows. */
    Condition condition(Split split, boolean inside);

    /** The bins from {@code first} to {@code last}, both included, against the other present ones. */
    record Split(int first, int last) {
        static final Split MISSING = new Split(0, 0);
    }
}
