package org.tubes.parquet;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;

/** The columns that a folder of parts keeps in the names of its subfolders, such as {@code year=2024}. */
final class Parts {
    private static final String NULL = "__HIVE_DEFAULT_PARTITION__";

    private Parts() {}

    /** A part's cell in each such column. */
    static Map<String, String> cells(Path folder, Path part) {
        Map<String, String> cells = new LinkedHashMap<>();
        Path path = folder.relativize(part);
        for (int depth = 0; depth < path.getNameCount() - 1; depth++) {
            String[] pair = path.getName(depth).toString().split("=", 2);
            if (pair.length == 2) {
                cells.put(decoded(pair[0]), pair[1].equals(NULL) ? "" : decoded(pair[1]));
            }
        }
        return cells;
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** Such a column has no stored type, so it takes the one that all its cells fit. */
    static Field field(String column, Path folder, List<Path> parts) {
        List<String> cells = parts.stream()
                .map(part -> cells(folder, part).getOrDefault(column, ""))
                .filter(cell -> !cell.isEmpty())
                .toList();
        if (cells.stream().allMatch(cell -> cell.matches("-?(0|[1-9][0-9]*)(\\.[0-9]+)?|0[1-9]"))) {
            return Field.of(column, ColumnType.NUMBER);
        }
        boolean dates = cells.stream().allMatch(cell -> cell.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}"));
        return Field.of(column, dates ? ColumnType.DATE : ColumnType.TEXT);
    }
}
