package org.tubes.model;

import java.io.Serializable;

/** A named, typed, immutable column of a table. */
public sealed interface Column extends Serializable permits NumberColumn, TextColumn {
    String name();

    Column named(String other);

    ColumnType type();

    /** How its cells were written; {@link Notation#PLAIN} unless it was read from text. Slices and selections keep it. */
    Notation notation();

    Column with(Notation written);

    int size();

    boolean missing(int row);

    /** A view of rows {@code from} up to {@code to}; nothing is copied. */
    Column slice(int from, int to);

    /** A copy of these rows, in this order. */
    Column select(int[] rows);

    /** The cells as text, spelled as in the file where that is known. */
    TextColumn asText();

    /** The bit column of a condition: bit {@code row % 64} of word {@code row / 64} is set where the row meets it. */
    long[] meeting(Condition condition);
}
