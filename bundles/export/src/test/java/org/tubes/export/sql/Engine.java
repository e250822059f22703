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
import java.util.List;
import java.util.stream.Collectors;
import org.tubes.model.Field;

/** A real database with one table. */
final class Engine implements AutoCloseable {
    final Dialect dialect;
    private final Connection connection;

    Engine(Dialect dialect, String url) throws SQLException {
        this.dialect = dialect;
        this.connection = DriverManager.getConnection(url);
    }

    /** Makes the table {@code data}: a column {@code id} that counts the rows, then the fields. */
    void load(List<Field> fields, List<List<Object>> rows) throws SQLException {
        String columns = fields.stream()
                .map(field -> dialect.identifier(field.name())
                        + switch (field.type()) {
                            case NUMBER -> " DOUBLE PRECISION";
                            case DATE -> " TIMESTAMP";
                            case TEXT -> " TEXT";
                        })
                .collect(Collectors.joining(", "));
        run("DROP TABLE IF EXISTS data", "CREATE TABLE data (id INTEGER, " + columns + ")");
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

    void run(String... statements) throws SQLException {
        for (String sql : statements) {
            try (Statement statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }
    }

    /** The result's column names, and its predictions in the order of {@code id}. */
    record Result(List<String> columns, List<String> predictions) {}

    Result query(String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            List<String> columns = new ArrayList<>();
            for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                columns.add(result.getMetaData().getColumnLabel(i));
            }
            List<String> predictions = new ArrayList<>();
            while (result.next()) {
                int id = columns.contains("id") ? result.getInt("id") : predictions.size();
                while (predictions.size() <= id) {
                    predictions.add("no such row");
                }
                predictions.set(id, result.getString("prediction"));
            }
            return new Result(columns, predictions);
        }
    }

    /** SQLite has no dates, so they are stored in the several ways that programs write them. */
    private Object stored(Object cell, int id) {
        if (dialect == Dialect.SQLITE && cell instanceof LocalDateTime time) {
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
