package org.tubes.readers.layout;

import java.util.List;
import java.util.stream.Stream;

/**
 * One of a file's first rows.
 *
 * @param fractions the places of the cells that the file stores as numbers with a fraction
 */
public record Row(long line, List<String> cells, List<Integer> fractions) {
    /** The cells that are not empty. */
    public int filled() {
        int filled = 0;
        for (String cell : cells) {
            filled += cell.isEmpty() ? 0 : 1;
        }
        return filled;
    }

    /** The number of cells up to the last that is not empty. */
    int extent() {
        int extent = cells.size();
        while (extent > 0 && cells.get(extent - 1).isEmpty()) {
            extent--;
        }
        return extent;
    }

    /** With an empty cell in front. */
    Row shifted() {
        return new Row(line, Stream.concat(Stream.of(""), cells.stream()).toList(), List.of());
    }

    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }
}
