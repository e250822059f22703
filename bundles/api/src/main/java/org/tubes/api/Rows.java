package org.tubes.api;

import java.time.LocalDateTime;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.tubes.model.Field;

/** Takes a file's cells from a {@link TableReader}, left to right and row by row. An empty text is a missing cell. */
@ProviderType
public interface Rows {
    /**
     * For a format with a schema: states the columns, before any cell. Otherwise the header is found among the first
     * rows.
     */
    void declare(List<Field> columns);

    /** Before {@link #declare}: says that a column only names the rows, as a data frame's index does. */
    void index(String column);

    /** Names that the header probably holds, for choosing among the tables of one file. */
    List<String> expected();

    /** A cell, which is copied before this returns. */
    void text(char[] chars, int offset, int length);

    void text(String cell);

    /** A cell that the file stores as a number; NaN is missing. */
    void number(double cell);

    void date(LocalDateTime cell);

    /** Ends a row, whose remaining cells are missing. Messages give {@code line}, counted from 1, as its place. */
    void endRow(long line);

    /** Tells the user of a choice made, such as which sheet was read. */
    void note(String text);
}
