package org.tubes.xlsx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** One sheet's cells that are merged over several rows. The file stores the value in the first; it belongs to each. */
final class Merges {
    private static final Pattern RANGE = Pattern.compile("mergeCell ref=\"([A-Z]{1,3}[0-9]{1,7}):[A-Z]+([0-9]{1,7})\"");

    // By first row, then by column: the last row. Rows count from 1.
    private final Map<Integer, Map<Integer, Integer>> lastRows = new HashMap<>();
    private final TreeMap<Integer, Merged> open = new TreeMap<>();

    private record Merged(Cell cell, int lastRow) {}

    /** Notes the ranges in a piece of the sheet's XML. */
    void find(String xml) {
        Matcher range = RANGE.matcher(xml.contains("mergeCell") ? xml : "");
        while (range.find()) {
            CellAddress first = new CellAddress(range.group(1));
            lastRows.computeIfAbsent(first.getRow() + 1, row -> new HashMap<>())
                    .put(first.getColumn(), Integer.parseInt(range.group(2)));
        }
    }

    /** A row's cells, with those merged from above unless it has no value of its own. Rows must come in order. */
    List<@Nullable Cell> cells(Row row) {
        List<@Nullable Cell> cells = new ArrayList<>(row.getCells(0, row.getCellCount()));
        open.values().removeIf(merged -> merged.lastRow() < row.getRowNum());
        if (!open.isEmpty() && cells.stream().anyMatch(cell -> cell != null && cell.getValue() != null)) {
            while (cells.size() <= open.lastKey()) {
                cells.add(null);
            }
            open.forEach((column, merged) -> cells.set(column, merged.cell()));
        }
        lastRows.getOrDefault(row.getRowNum(), Map.of()).forEach((column, lastRow) -> {
            Cell cell = column < cells.size() ? cells.get(column) : null;
            if (cell != null) {
                open.put(column, new Merged(cell, lastRow));
            }
        });
        return cells;
    }
}
