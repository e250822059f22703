package org.tubes.export.sql;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Exporter;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.support.ColumnNames;

/** One SELECT that gives {@code predict}'s answer for each row of a table. */
@Component
public final class SqlExporter implements Exporter {
    static final Option<Dialect> DIALECT = new Option<>(
            "dialect",
            "D",
            Option.Arity.ONE,
            "The SQL dialect: ansi (default), sqlite, postgresql, duckdb or spark.",
            text -> Arrays.stream(Dialect.values())
                    .filter(dialect -> dialect.label().equalsIgnoreCase(text))
                    .findAny()
                    .orElseThrow(() -> new IllegalArgumentException("ansi, sqlite, postgresql, duckdb or spark")));
    static final Option<String> TABLE = name("table", "T", Option.Arity.ONE, "The table to score (default: data).");
    static final Option<String> SCHEMA =
            name("schema", "S", Option.Arity.MANY, "The table's schema. Give it twice for a catalogue and a schema.");
    static final Option<String> KEEP =
            name("keep", "C1,C2", Option.Arity.COLUMNS, "The columns to select beside the prediction (default: all).");

    private static final Pattern ASCII_CAPITAL = Pattern.compile("[A-Z]");

    @Override
    public String name() {
        return "sql";
    }

    @Override
    public String description() {
        return "One SELECT that gives the model's answer for each row of a table.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DIALECT, TABLE, SCHEMA, KEEP);
    }

    @Override
    public void export(Model model, Optional<Labelled> data, Options options, Appendable out) throws IOException {
        Dialect dialect = options.get(DIALECT).orElse(Dialect.ANSI);
        List<String> fields = model.fields().stream().map(Field::name).toList();
        if (dialect != Dialect.ANSI && dialect != Dialect.POSTGRESQL) {
            requireDistinct(fields, dialect);
        }
        List<String> path = new ArrayList<>(options.all(SCHEMA));
        path.add(options.get(TABLE).orElse("data"));
        List<String> kept = options.all(KEEP).stream()
                .flatMap(list -> new ColumnNames(path.get(0), fields).split(list).stream())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        out.append(header(model, dialect));
        boolean clash = model.label().equalsIgnoreCase(Query.PREDICTION)
                || fields.stream().anyMatch(Query.PREDICTION::equalsIgnoreCase);
        if (clash && kept.isEmpty()) {
            out.append("-- The table has its own column named prediction, so only the columns of the model are\n")
                    .append("-- selected. Export with --keep to choose others.\n");
            kept = fields;
        }
        String table = path.stream().map(dialect::identifier).collect(Collectors.joining("."));
        out.append(new Query(Scoring.of(model, dialect, path), dialect).over(table, kept));
    }

    private static String header(Model model, Dialect dialect) {
        String dates =
                switch (dialect) {
                    case ANSI -> "a date or timestamp type, or hold ISO 8601 text, with no time zone but UTC";
                    case SQLITE -> "ISO 8601 text, such as 2024-03-01 14:30";
                    case POSTGRESQL, DUCKDB, SPARK -> "a date or timestamp type";
                };
        return "-- Predicts %s by a Tubes model (%s), in the %s dialect. The prediction is NULL on refusal.\n"
                        .formatted(
                                Sql.remark(model.label()),
                                Sql.remark(model.provenance().method()),
                                dialect.label())
                + expectation(model, ColumnType.NUMBER, "a numeric type")
                + expectation(model, ColumnType.DATE, dates);
    }

    private static String expectation(Model model, ColumnType type, String sqlType) {
        String names = model.fields().stream()
                .filter(field -> field.type() == type)
                .map(field -> Sql.remark(field.name()))
                .collect(Collectors.joining(", "));
        return names.isEmpty()
                ? ""
                : "-- These columns must have " + sqlType + ":\n--   " + names.replaceAll("(.{80,}?,) ", "$1\n--   ")
                        + "\n";
    }

    /** An engine that ignores the case of names would read one column for both. */
    private static void requireDistinct(List<String> fields, Dialect dialect) {
        Map<String, String> seen = new HashMap<>();
        for (String field : fields) {
            String key = ASCII_CAPITAL.matcher(field).replaceAll(c -> c.group().toLowerCase(Locale.ROOT));
            String other = seen.put(key, field);
            if (other != null) {
                throw new InputException(
                        "the model reads the columns '%s' and '%s', which %s cannot tell apart; rename one and train again"
                                .formatted(other, field, dialect.label()));
            }
        }
    }

    private static Option<String> name(String option, String valueLabel, Option.Arity arity, String description) {
        return new Option<>(option, valueLabel, arity, description, text -> {
            if (text.isEmpty()) {
                throw new IllegalArgumentException("a name");
            }
            return text;
        });
    }
}
