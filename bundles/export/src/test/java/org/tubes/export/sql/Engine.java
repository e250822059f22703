package org.tubes.export.sql;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.tubes.model.Field;

/** A real database with one table, and the dialects whose queries it is given. */
final class Engine implements AutoCloseable {
    final Dialect own;
    final List<Dialect> dialects;
    private final BiFunction<Dialect, String, String> translator;
    private final Connection connection;

    Engine(String url, Dialect... dialects) throws SQLException {
        this(url, dialects[0], List.of(dialects), (dialect, sql) -> sql);
    }

    Engine(String url, Dialect own, List<Dialect> dialects, BiFunction<Dialect, String, String> translator)
            throws SQLException {
        this.own = own;
        this.dialects = dialects;
        this.translator = translator;
        this.connection = DriverManager.getConnection(url);
    }

    /** Makes the table {@code data}: a column {@code id} that counts the rows, then the fields, typed by their cells. */
    void load(List<Field> fields, List<List<Object>> rows) throws SQLException {
        List<String> columns = new ArrayList<>();
        for (Field field : fields) {
            int at = columns.size();
            Object sample = rows.stream()
                    .map(row -> row.get(at))
                    .filter(Objects::nonNull)
                    .findAny()
                    .orElseThrow();
            columns.add(own.identifier(field.name()) + " " + type(sample));
        }
        run("DROP TABLE IF EXISTS data", "CREATE TABLE data (id INTEGER, " + String.join(", ", columns) + ")");
        String marks = String.join(", ", Collections.nCopies(fields.size() + 1, "?"));
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO data VALUES (" + marks + ")")) {
            for (int id = 0; id < rows.size(); id++) {
                insert.setInt(1, id);
                for (int i = 0; i < fields.size(); i++) {
                    insert.setObject(i + 2, stored(rows.get(id).get(i), id));
                }
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    private String type(Object cell) {
        return switch (cell.getClass().getSimpleName()) {
            case "Double" -> "DOUBLE PRECISION";
            case "Float" -> own == Dialect.MYSQL ? "FLOAT" : "REAL";
            case "Boolean" -> "BOOLEAN";
            case "LocalDateTime" -> own == Dialect.MYSQL ? "DATETIME(6)" : "TIMESTAMP";
            default -> "TEXT";
        };
    }

    /** Makes the table {@code data} of {@code id} and a column {@code x} with these literals. */
    void column(String type, String... literals) throws SQLException {
        run("DROP TABLE IF EXISTS data", "CREATE TABLE data (id INTEGER, x " + type + ")");
        for (int id = 0; id < literals.length; id++) {
            run("INSERT INTO data VALUES (" + id + ", " + literals[id] + ")");
        }
    }

    void run(String... statements) throws SQLException {
        for (String sql : statements) {
            try (Statement statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }
    }

    /** The result's column names, and its rows in the order of {@code id}. Of two columns of one name, the first counts. */
    record Result(List<String> columns, List<Map<String, Object>> rows) {
        List<Object> predictions() {
            return rows.stream().map(row -> row.get("prediction")).toList();
        }
    }

    Result query(Dialect dialect, String sql) throws SQLException {
        return query(dialect, sql, List.of());
    }

    /** Engines cut long names short and forbid some characters in them, so probabilities get these by their places. */
    Result query(Dialect dialect, String sql, List<String> probabilities) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(translator.apply(dialect, sql))) {
            List<String> columns = new ArrayList<>();
            for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                columns.add(result.getMetaData().getColumnLabel(i));
            }
            int first = columns.indexOf("score") == 1 ? 2 : 1;
            List<Map<String, Object>> rows = new ArrayList<>();
            while (result.next()) {
                Map<String, Object> row = new LinkedHashMap<>();
                for (int i = columns.size(); i > 0; i--) {
                    row.put(columns.get(i - 1), result.getObject(i));
                }
                for (int i = 0; i < probabilities.size(); i++) {
                    row.put(probabilities.get(i), result.getObject(first + i + 1));
                }
                rows.add(row);
            }
            rows.sort(Comparator.comparingInt(row -> ((Number) row.getOrDefault("id", 0)).intValue()));
            return new Result(columns, rows);
        }
    }

    /** SQLite has no dates, so they are stored in the several ways that programs write them. */
    private Object stored(Object cell, int id) {
        if (own == Dialect.SQLITE && cell instanceof LocalDateTime time) {
            return switch (id % 3) {
                case 0 -> time.toString();
                case 1 -> "%1$tF %1$tT.%1$tN".formatted(time);
                default ->
                    time.toLocalTime().equals(LocalTime.MIDNIGHT)
                            ? time.toLocalDate().toString()
                            : time + "Z";
            };
        }
        return cell;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
