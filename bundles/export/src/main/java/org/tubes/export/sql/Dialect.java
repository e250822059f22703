package org.tubes.export.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How an engine spells names, values and the few functions that a model needs. */
public enum Dialect {
    /** Keeps to what SQLite, PostgreSQL and DuckDB all run. */
    ANSI("VARCHAR", "DOUBLE PRECISION"),
    SQLITE("TEXT", "REAL"),
    POSTGRESQL("TEXT", "DOUBLE PRECISION"),
    DUCKDB("TEXT", "DOUBLE"),
    SPARK("STRING", "DOUBLE"),
    MYSQL("CHAR CHARACTER SET utf8mb4", "DOUBLE"),
    SQLSERVER("NVARCHAR(4000)", "DOUBLE PRECISION"),
    ORACLE("VARCHAR2(4000)", "BINARY_DOUBLE"),
    SNOWFLAKE("VARCHAR", "DOUBLE"),
    BIGQUERY("STRING", "FLOAT64");

    private static final String DECIMAL = "'^ *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)? *$'";

    private final String textType;
    private final String doubleType;

    Dialect(String textType, String doubleType) {
        this.textType = textType;
        this.doubleType = doubleType;
    }

    /** As typed after {@code --dialect}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A name, quoted. */
    public String identifier(String name) {
        return Quoting.identifier(this, name);
    }

    String text(String value) {
        return Quoting.text(this, value);
    }

    List<String> texts(List<String> values) {
        return values.stream().distinct().map(this::text).toList();
    }

    /** A column of the table. Unqualified, SQLite and MySQL would take an unknown name in double quotes for text. */
    String column(String name) {
        return (this == SPARK ? "" : Query.ALIAS + ".") + identifier(name);
    }

    String asText(String value) {
        return "CAST(" + value + " AS " + textType + ")";
    }

    String asDouble(String value) {
        return "CAST(" + value + " AS " + doubleType + ")";
    }

    /** Large values are widened where a sum of 32-bit integers would overflow. */
    String integer(long value) {
        return Math.abs(value) < 100_000 || this == MYSQL || this == ORACLE
                ? Long.toString(value)
                : "CAST(" + value + " AS BIGINT)";
    }

    /** A cell of any type as a double. NaN gives NULL, and what is no number gives NULL or an error, never 0. */
    String number(String cell) {
        String template =
                switch (this) {
                    case ANSI -> "CASE WHEN %1$s = %2$s THEN NULLIF(%2$s, 'NaN') END";
                    case SQLITE -> "CASE WHEN %1$s = CAST(%1$s AS NUMERIC) THEN %2$s END";
                    case POSTGRESQL, SNOWFLAKE -> "NULLIF(%2$s, 'NaN')";
                    case ORACLE -> "NULLIF(%2$s, " + asDouble("'NaN'") + ")";
                    case DUCKDB -> "NULLIF(TRY_%2$s, 'NaN')";
                    case SPARK -> "NANVL(TRY_%2$s, NULL)";
                    case MYSQL -> "CASE WHEN %1$s REGEXP " + DECIMAL + " THEN %2$s END";
                    case SQLSERVER -> "CASE WHEN " + asText("%1$s") + " <> '' THEN TRY_%2$s END";
                    case BIGQUERY -> "CASE WHEN NOT IS_NAN(SAFE_%2$s) THEN SAFE_%2$s END";
                };
        return template.formatted(cell, asDouble(cell));
    }

    /** Whether {@link #number} stops the query on what is no number. */
    boolean rejectsText() {
        return this == POSTGRESQL || this == ORACLE || this == SNOWFLAKE;
    }

    /** Whether a double loses digits on its way to text. */
    boolean roundsText() {
        return this == SQLITE || this == SQLSERVER;
    }

    /** Text in lower case as a double, and NULL where it is no number. */
    String parse(String text) {
        String template =
                switch (this) {
                    case ANSI ->
                        "CASE WHEN RTRIM(REPLACE(REPLACE(%1$s, 'e-', ''), 'e+', ''), '.0123456789') IN ('', '-')"
                                + Sql.BREAK + "     AND LTRIM(%1$s, '-.e') <> '' AND %1$s NOT LIKE '%%.%%.%%'"
                                + " THEN %2$s END";
                    case POSTGRESQL -> "CASE WHEN %1$s ~ " + DECIMAL + " THEN %2$s END";
                    case ORACLE -> "CASE WHEN REGEXP_LIKE(%1$s, " + DECIMAL + ") THEN %2$s END";
                    case SNOWFLAKE -> "NULLIF(TRY_%2$s, 'NaN')";
                    default -> number("%1$s");
                };
        return template.formatted(text, asDouble(text));
    }

    /** Text without padding. The engines of {@link #ANSI} share no way to write any but the space. */
    String trim(String text, String padding) {
        return switch (this) {
            case ANSI -> "TRIM(" + text + ")";
            case SQLITE, DUCKDB, SNOWFLAKE, BIGQUERY -> "TRIM(" + text + ", " + text(padding) + ")";
            case POSTGRESQL, SPARK -> "BTRIM(" + text + ", " + text(padding) + ")";
            case MYSQL -> "REGEXP_REPLACE(" + text + ", '^[[:space:]]+|[[:space:]]+$', '')";
            case SQLSERVER -> "TRIM(" + text(padding) + " FROM " + text + ")";
            case ORACLE -> "LTRIM(RTRIM(%1$s, %2$s), %2$s)".formatted(text, text(padding));
        };
    }

    /**
     * Text that equals only itself.
     *
     * @param confusable whether SQL Server's usual collations, which are kept otherwise, could mix up its categories
     */
    String exact(String text, boolean confusable) {
        if (this == MYSQL) {
            return text + " COLLATE utf8mb4_bin";
        }
        return this == SQLSERVER && confusable ? text + " COLLATE Latin1_General_100_BIN2" : text;
    }

    /** Whether LOWER surely knows more than ASCII. In PostgreSQL that depends on the locale. */
    boolean lowersUnicode() {
        return this != ANSI && this != SQLITE && this != POSTGRESQL;
    }

    /** Whether a value is, or is not, one of some literals. DuckDB would make a join of a long IN, and reorder rows. */
    String in(String value, boolean among, List<String> literals) {
        if (this == DUCKDB && literals.size() > 4) {
            return (among ? "" : "NOT ") + "list_contains([" + Sql.indented(Sql.filled(", ", literals), 4) + "], "
                    + value + ")";
        }
        return Sql.in(value, among, literals);
    }

    String concat(List<String> texts) {
        return this == MYSQL || this == SQLSERVER ? Sql.call("CONCAT", texts) : Sql.join("||", texts);
    }

    String substring(String text, int from, int length) {
        return (this == SQLSERVER ? "SUBSTRING(" : "SUBSTR(") + text + ", " + from + ", " + length + ")";
    }

    /** A cell as text, which is ISO 8601 if it has a type for dates. */
    String dateText(String cell) {
        return this == SQLSERVER ? "CONVERT(NVARCHAR(40), " + cell + ", 121)" : asText(cell);
    }

    /** Whether dates surely have a type of their own. If not, they are compared as text. */
    boolean hasDates() {
        return this != ANSI && this != SQLITE;
    }

    /** ISO 8601 text with no offset as a time. */
    String time(String text) {
        return switch (this) {
            case ANSI, SQLITE -> "REPLACE(REPLACE(" + text + ", 'T', ' '), 'Z', '')";
            case POSTGRESQL, DUCKDB, BIGQUERY -> "CAST(" + text + " AS TIMESTAMP)";
            case SPARK, SNOWFLAKE -> "CAST(" + text + " AS TIMESTAMP_NTZ)";
            // Cast directly, the result of a NULLIF is read as a number.
            case MYSQL -> "CAST(CONCAT(" + text + ") AS DATETIME(6))";
            case SQLSERVER -> "CAST(" + text + " AS DATETIME2)";
            case ORACLE -> "TIMESTAMP " + text;
        };
    }

    /** ISO 8601 text with an offset as a time in UTC; NULL where the engine has no sure way. */
    String timeInUtc(String text) {
        String template =
                switch (this) {
                    case ANSI -> "CASE WHEN %1$s LIKE '%%+00' OR %1$s LIKE '%%+00:00' THEN REPLACE(%1$s, 'T', ' ') END";
                    // strftime would round a fraction of a millisecond, so it is cut off first.
                    case SQLITE ->
                        "strftime('%%Y-%%m-%%d %%H:%%M:%%f', substr(%1$s, 1, MIN(23, length(%1$s) - 6))"
                                + " || substr(%1$s, -6))";
                    case POSTGRESQL -> "CAST(%1$s AS TIMESTAMPTZ) AT TIME ZONE 'UTC'";
                    case DUCKDB -> "make_timestamp(epoch_us(CAST(%1$s AS TIMESTAMPTZ)))";
                    case SQLSERVER -> time("CAST(%1$s AS DATETIMEOFFSET) AT TIME ZONE 'UTC'");
                    case SNOWFLAKE -> time("CONVERT_TIMEZONE('UTC', CAST(%1$s AS TIMESTAMP_TZ))");
                    case BIGQUERY -> time("%1$s");
                    case SPARK, MYSQL, ORACLE -> "NULL";
                };
        return template.formatted(text);
    }

    /** The largest of some values, which are all NULL or all present. SQL Server has GREATEST only since 2022. */
    String greatest(List<String> values) {
        if (this != ANSI && this != SQLSERVER) {
            return Sql.call(this == SQLITE ? "MAX" : "GREATEST", values);
        }
        List<String> branches = new ArrayList<>();
        for (int i = 0; i < values.size() - 1; i++) {
            String own = values.get(i);
            List<String> beats = values.subList(i + 1, values.size()).stream()
                    .map(later -> own + " >= " + later)
                    .toList();
            branches.add(Sql.when(Sql.join("AND", beats), own));
        }
        return Sql.cases(branches, values.get(values.size() - 1));
    }

    /** The word that leaves columns out of {@code *}. */
    Optional<String> except() {
        return switch (this) {
            case DUCKDB, SNOWFLAKE -> Optional.of("EXCLUDE");
            case SPARK, BIGQUERY -> Optional.of("EXCEPT");
            default -> Optional.empty();
        };
    }

    /** A clause that keeps the planner from copying a derived table's expressions to each place that reads them. */
    Optional<String> fence() {
        return switch (this) {
            case POSTGRESQL -> Optional.of("OFFSET 0");
            case SQLITE -> Optional.of("LIMIT -1 OFFSET 0");
            case MYSQL -> Optional.of("LIMIT 18446744073709551615");
            case ANSI -> Optional.of("LIMIT 999999999999999 OFFSET 0");
            default -> Optional.empty();
        };
    }
}
