package org.tubes.export.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tubes.export.sql.Scoring.Layer;
import org.tubes.export.sql.Scoring.Value;

/** Lays a {@link Scoring} out as one SELECT, whose result holds none of the working values. */
final class Query {
    static final String PREDICTION = "prediction";

    private final Scoring scoring;
    private final Dialect dialect;

    Query(Scoring scoring, Dialect dialect) {
        this.scoring = scoring;
        this.dialect = dialect;
    }

    /**
     * The prediction comes first, since among columns of one name engines and drivers pick the first.
     *
     * @param table already quoted
     * @param kept the table's columns to put beside the prediction, or none for all
     */
    String over(String table, List<String> kept) {
        return dialect.dropsColumns() ? chain(table, kept) : subquery(table, kept);
    }

    private String chain(String table, List<String> kept) {
        List<String> steps = new ArrayList<>();
        String source = table;
        for (Layer layer : scoring.layers()) {
            steps.add(layer.name() + " AS (\n  SELECT\n" + select(layer, List.of("*")) + "\n  FROM " + source + "\n)");
            source = layer.name();
        }
        String all = steps.isEmpty()
                ? "*"
                : (dialect == Dialect.SPARK ? "* EXCEPT (" : "* EXCLUDE (") + wrapped(scoring.names()) + ")";
        return with(steps) + "SELECT\n    " + scoring.prediction() + " AS " + PREDICTION + ",\n    "
                + (kept.isEmpty() ? all : columns("", kept)) + "\nFROM " + source + "\n";
    }

    private String subquery(String table, List<String> kept) {
        // Left alone, a planner copies a value's expression to each place that reads it, layer upon layer.
        String fence =
                switch (dialect) {
                    case SQLITE -> "\n  LIMIT 1 OFFSET 0";
                    case POSTGRESQL -> "\n  OFFSET 0";
                    case ANSI, DUCKDB, SPARK -> "";
                };
        String select = dialect == Dialect.ANSI ? "SELECT DISTINCT" : "SELECT";
        List<String> steps = new ArrayList<>();
        String from = "";
        for (Layer layer : scoring.layers()) {
            steps.add(
                    layer.name() + " AS (\n  " + select + "\n" + select(layer, layer.carried()) + from + fence + "\n)");
            from = "\n  FROM " + layer.name();
        }
        String qualifier = Cells.TABLE + ".";
        return "SELECT (\n" + with(steps) + "SELECT " + scoring.prediction() + from + "\n) AS " + PREDICTION + ", "
                + (kept.isEmpty() ? qualifier + "*" : columns(qualifier, kept))
                + "\nFROM " + table + " AS " + Cells.TABLE + "\n";
    }

    private static String with(List<String> steps) {
        return steps.isEmpty() ? "" : "WITH " + String.join(", ", steps) + "\n";
    }

    private static String select(Layer layer, List<String> carried) {
        List<String> lines = new ArrayList<>();
        for (Value value : layer.values()) {
            String comment = value.comment().isEmpty() ? "" : "    -- " + value.comment() + "\n";
            lines.add(comment + "    " + value.sql() + " AS " + value.name());
        }
        if (!carried.isEmpty()) {
            lines.add("    " + wrapped(carried));
        }
        return String.join(",\n", lines);
    }

    private String columns(String qualifier, List<String> kept) {
        return kept.stream()
                .map(name -> qualifier
                        + dialect.identifier(name)
                        + (name.equalsIgnoreCase(PREDICTION) ? " AS " + dialect.identifier("input_" + name) : ""))
                .collect(Collectors.joining(", "));
    }

    private static String wrapped(List<String> names) {
        return String.join(", ", names).replaceAll("(.{80,}?,) ", "$1\n    ");
    }
}
