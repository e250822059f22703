package org.tubes.readers.cells;

/** Takes rows of text, cell by cell. */
public interface Cells {
    void text(char[] chars, int offset, int length);

    void endRow(long line);
}
