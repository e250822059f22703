package org.tubes.model;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Columns of equal length with distinct names. */
public final class Table implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String name;
    private final int rows;
    private final LinkedHashMap<String, Column> columns = new LinkedHashMap<>();

    /** The name, usually that of the file, appears in messages. */
    public Table(String name, int rows, List<? extends Column> columns) {
        this.name = name;
        this.rows = rows;
        for (Column column : columns) {
            if (column.size() != rows) {
                throw new InputException(
                        name + ": column '" + column.name() + "' has " + column.size() + " rows, not " + rows);
            }
            if (this.columns.put(column.name(), column) != null) {
                throw new InputException(name + ": two columns are named '" + column.name() + "'; rename one");
            }
        }
    }

    public static Table of(Column... columns) {
        return new Table("table", columns.length == 0 ? 0 : columns[0].size(), List.of(columns));
    }

    public String name() {
        return name;
    }

    public int rows() {
        return rows;
    }

    public List<Column> columns() {
        return List.copyOf(columns.values());
    }

    public Optional<Column> find(String column) {
        return Optional.ofNullable(columns.get(column));
    }

    /** The column with exactly this name, or an {@link InputException}. */
    public Column column(String column) {
        return find(column).orElseThrow(() -> new InputException(name + " has no column '" + column + "'"));
    }

    /** A view of rows {@code from} up to {@code to}; nothing is copied. */
    public Table slice(int from, int to) {
        return new Table(
                name,
                to - from,
                columns.values().stream().map(c -> c.slice(from, to)).toList());
    }

    /** A copy of these rows, in this order. */
    public Table select(int[] chosen) {
        return new Table(
                name,
                chosen.length,
                columns.values().stream().map(c -> c.select(chosen)).toList());
    }

    /** The bit column of a condition; see {@link Column#meeting}. */
    public long[] meeting(Condition condition) {
        return column(condition.column()).meeting(condition);
    }

    @Override
    public String toString() {
        return name + ": " + rows + " rows, " + columns.size() + " columns";
    }
}
