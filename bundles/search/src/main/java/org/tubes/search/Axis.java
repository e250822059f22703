package org.tubes.search;

import java.util.List;
import org.tubes.model.Condition;
import org.tubes.model.Field;

/**
 * One column, cut into at most 256 bins, of which bin 0 holds the missing cells. Each split gives two features.
 *
 * @param splits how many there are. Split s, from 1, sets the bins from 1 to s against the later ones if the column is
 *     {@code ordered}, and otherwise bin s against the other present ones
 */
@SuppressWarnings("ArrayRecordComponent") // never changed or compared
public record Axis(int bins, byte[] binOfRow, boolean ordered, int splits, Wording wording) {
    public static final int MAX_BINS = 256;

    /** Puts a side of a split in words. */
    public interface Wording {
        /** The condition met by the rows in the split's bins or, if not {@code inside}, by the other present rows. */
        Condition of(int split, boolean inside);
    }

    /** A column of ranges, with a cut between any two. */
    public static Axis ofRanges(int bins, byte[] binOfRow, Wording wording) {
        return new Axis(bins, binOfRow, true, Math.max(0, bins - 2), wording);
    }

    /** Bins from 1 that each hold one of these categories, and perhaps one more for the rest, which nothing names. */
    public static Axis ofCategories(Field field, List<String> names, boolean rest, byte[] binOfRow) {
        int kinds = names.size() + (rest ? 1 : 0);
        return new Axis(
                kinds + 1, binOfRow, false, kinds <= 2 ? Math.max(0, kinds - 1) : names.size(), (split, inside) -> {
                    // Of two categories, "= the other" reads better than "!= this".
                    boolean other = names.size() == 2 && !rest && !inside;
                    return new Condition.Category(
                            field.name(), inside || other, names.get(other ? 1 : split - 1), field.exactCase());
                });
    }
}
