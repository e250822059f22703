package org.tubes.export.sql;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How an engine spells names, values and the few functions that a model needs. */
public enum Dialect {
    /** Keeps to what SQLite, PostgreSQL and DuckDB all run. */
    ANSI,
    SQLITE,
    POSTGRESQL,
    DUCKDB,
    SPARK;

    /** Characters that a terminal acts on, or that an editor hides or changes. */
    private static final String UNSEEN = "[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Zs}&&[^ ]]";

    private static final Pattern RUNS = Pattern.compile(UNSEEN + "{1,64}|[^" + UNSEEN + "]+");

    /** As typed after {@code --dialect}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A name, quoted. */
    public String identifier(String name) {
        String quote = this == SPARK ? "`" : "\"";
        return quote + name.replace(quote, quote + quote) + quote;
    }

    /**
     * Whether {@code *} can leave columns out. If so, working values travel beside the table's columns. If not, they
     * live in a subquery for each row.
     */
    boolean dropsColumns() {
        return this == DUCKDB || this == SPARK;
    }

    /** Whether it has a fast {@code TRANSLATE}. */
    boolean translates() {
        return this == POSTGRESQL || this == SPARK;
    }

    /** Whether dates surely have a type of their own. If not, they are compared as ISO 8601 text. */
    boolean hasDates() {
        return this != ANSI && this != SQLITE;
    }

    String text(String value) {
        return switch (this) {
            case ANSI -> quoted(value);
            case SQLITE -> spelledOut(value, ", ");
            case DUCKDB -> spelledOut(value, ") || chr(");
            // An E string means the same whatever standard_conforming_strings says.
            case POSTGRESQL -> {
                String escaped = escaped(value, "\\\\");
                yield (escaped.equals(value) ? "" : "E") + quoted(escaped);
            }
            // Spark replaces ${name} even inside quotes.
            case SPARK -> "'" + escaped(value, "\\\\$").replace("'", "\\'") + "'";
        };
    }

    /** A cell as a double, and NULL for NaN, which most engines sort above every number. */
    String number(String cell) {
        return switch (this) {
            case ANSI ->
                "CASE WHEN %1$s <= CAST(1.7976931348623157e308 AS DOUBLE PRECISION) THEN CAST(%1$s AS DOUBLE PRECISION) END"
                        .formatted(cell);
            // SQLite's CSV import leaves '' and 'NA' as text in a numeric column.
            case SQLITE -> "CASE WHEN %1$s = CAST(%1$s AS NUMERIC) THEN CAST(%1$s AS REAL) END".formatted(cell);
            case POSTGRESQL, DUCKDB -> "NULLIF(CAST(" + cell + " AS DOUBLE PRECISION), 'NaN')";
            case SPARK -> "nanvl(CAST(" + cell + " AS DOUBLE), NULL)";
        };
    }

    /** A cell as a timestamp, or as ISO 8601 text with a space. A time with an offset is moved to UTC. */
    String date(String cell) {
        String text = "TRIM(" + asText(cell) + ")";
        String iso = "WHEN %2$s LIKE '____-__-__%%' THEN REPLACE(REPLACE(%2$s, 'T', ' '), 'Z', '')";
        String plain = " ELSE CAST(%1$s AS TIMESTAMP) END";
        String template =
                switch (this) {
                    case ANSI -> "CASE " + iso + " END";
                    // strftime would round a fraction of a millisecond, so it is cut off first.
                    case SQLITE ->
                        "CASE WHEN %2$s GLOB '*:*[+-]??:??' THEN strftime('%%Y-%%m-%%d %%H:%%M:%%f'," + Sql.BREAK
                                + "substr(%2$s, 1, MIN(23, length(%2$s) - 6)) || substr(%2$s, -6))" + Sql.BREAK + iso
                                + " END";
                    case POSTGRESQL ->
                        "CASE WHEN pg_typeof(%1$s) = CAST('timestamptz' AS regtype)" + Sql.BREAK
                                + "THEN CAST(%1$s AS TIMESTAMPTZ) AT TIME ZONE 'UTC'" + plain;
                    case DUCKDB ->
                        "CASE WHEN typeof(%1$s) = 'TIMESTAMP WITH TIME ZONE'" + Sql.BREAK
                                + "THEN make_timestamp(epoch_us(CAST(%1$s AS TIMESTAMPTZ)))" + plain;
                    case SPARK -> "CAST(%1$s AS TIMESTAMP_NTZ)";
                };
        return template.formatted(cell, text);
    }

    String asText(String cell) {
        String type =
                switch (this) {
                    case ANSI -> "VARCHAR";
                    case SQLITE, POSTGRESQL, DUCKDB -> "TEXT";
                    case SPARK -> "STRING";
                };
        return "CAST(" + cell + " AS " + type + ")";
    }

    String trim(String text, String characters) {
        return switch (this) {
            case ANSI -> "LTRIM(RTRIM(%1$s, %2$s), %2$s)".formatted(text, characters);
            case SQLITE -> "TRIM(" + text + ", " + characters + ")";
            // DuckDB's TRIM is ten times slower than this test, which few cells pass.
            case DUCKDB ->
                "CASE WHEN regexp_matches(%1$s, '^[\\pZ\\pC]|[\\pZ\\pC]$') THEN TRIM(%1$s, %2$s) ELSE %1$s END"
                        .formatted(text, characters);
            case POSTGRESQL, SPARK -> "BTRIM(" + text + ", " + characters + ")";
        };
    }

    String timestampType() {
        return this == SPARK ? "TIMESTAMP_NTZ" : "TIMESTAMP";
    }

    /** The largest of two or more values, which are all NULL or all present. */
    String greatest(List<String> values) {
        return switch (this) {
            case ANSI ->
                "(SELECT MAX(v) FROM (SELECT %s AS v UNION ALL VALUES (%s)) AS candidates)"
                        .formatted(values.get(0), String.join("), (", values.subList(1, values.size())));
            case SQLITE -> Sql.call("MAX", values);
            case POSTGRESQL, DUCKDB, SPARK -> Sql.call("GREATEST", values);
        };
    }

    private String spelledOut(String value, String between) {
        List<String> parts = RUNS.matcher(value)
                .results()
                .map(run -> run.group().matches(UNSEEN + "+")
                        ? each(run.group(), Integer::toString, between, this == SQLITE ? "char(" : "chr(", ")")
                        : quoted(run.group()))
                .toList();
        return parts.isEmpty() ? "''" : Sql.join(" || ", parts);
    }

    private static String escaped(String value, String special) {
        return Pattern.compile(UNSEEN + "|[" + special + "]")
                .matcher(value)
                .replaceAll(found -> Matcher.quoteReplacement(
                        "\\u%04x".formatted(found.group().codePointAt(0))));
    }

    private static String each(String text, IntFunction<String> spelling, String between, String open, String close) {
        return text.codePoints().mapToObj(spelling).collect(Collectors.joining(between, open, close));
    }

    private static String quoted(String value) {
        return "'" + value.replace("'", "''") + "'";
    }
}
