package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/**
 * How the training rows spread round one tube's centre.
 *
 * @param rows {@code rows.get(met).get(class)} rows of that class meet exactly that many items; empty if unknown
 */
public record Profile(List<List<Long>> rows) implements Serializable {
    /** That of a tube written or changed by hand. */
    public static final Profile UNKNOWN = new Profile(List.of());

    public Profile {
        rows = rows.stream().map(List::copyOf).toList();
    }
}
