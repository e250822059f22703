package org.tubes.export.sql;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tubes.export.sql.Queries.single;
import static org.tubes.export.sql.Queries.sql;

import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tubes.api.Options;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Dates;
import org.tubes.model.Field;
import org.tubes.model.Model;
import org.tubes.model.Notation;
import org.tubes.model.Notation.Convention;
import org.tubes.model.Seen;

/** How every engine must read one column, whatever its SQL type. In the answers, a dash is a refusal. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class CellChecks {
    private static final Condition.Cut AFTERNOON =
            new Condition.Cut("x", Comparison.GREATER, Dates.seconds(LocalDateTime.parse("2024-03-04T12:00")), true);

    Engine engine;

    abstract Engine connect() throws SQLException;

    @BeforeEach
    void open() throws SQLException {
        engine = connect();
    }

    @AfterEach
    void close() throws SQLException {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource({"BIGINT, 56, 57, 56.5", "'DECIMAL(12, 2)', 48.79, 48.80, 48.79", "FLOAT4, 0.1, 0.1000001, 0.1"})
    void readsAnyNumericType(String type, String on, String above, double cut) throws SQLException {
        engine.column(type, on, above, "NULL");
        assertAnswers("no yes no", single(new Condition.Cut("x", Comparison.GREATER, cut)));
    }

    @Test
    void takesNanForAGap() throws SQLException {
        assumeTrue(engine.own != Dialect.MYSQL && !engine.dialects.contains(Dialect.SQLSERVER), "they have no NaN");
        engine.column("DOUBLE PRECISION", "'NaN'", "1");
        assertAnswers("no yes", single(new Condition.Cut("x", Comparison.GREATER, 0)));
    }

    @Test
    void readsBooleansInAnyForm() throws SQLException {
        Field words =
                new Field("x", ColumnType.TEXT, List.of("no", "yes"), false).with(Notation.PLAIN, Seen.ofText(true));
        Field digits = Field.of("x", ColumnType.NUMBER).with(Notation.PLAIN, seen(true, 0, 1));
        List<String> types = List.of("BOOLEAN TRUE FALSE", "INTEGER 1 0", "FLOAT8 1 0", "CHAR(3) 'Y' 'N'", "BIT 1 0");
        for (String form : types.subList(0, engine.own == Dialect.MYSQL ? 5 : 4)) {
            String[] parts = form.split(" ");
            engine.column(parts[0], parts[1], parts[2], "NULL");
            assertAnswers("no yes no", single(words, new Condition.Category("x", true, "no", false)));
            assertAnswers("no yes no", single(digits, new Condition.Cut("x", Comparison.LESS, 1)));
        }
        engine.column("INTEGER", "2", "-1");
        assertAnswers("no yes", single(digits, new Condition.Cut("x", Comparison.LESS, 1)));
    }

    @Test
    void readsCodesThatATableHoldsAsNumbers() throws SQLException {
        Field codes =
                new Field("x", ColumnType.TEXT, List.of("007", "12"), false).with(Notation.PLAIN, Seen.ofText(true));
        for (String type : List.of("INTEGER", "DOUBLE PRECISION", "DECIMAL(10, 4)")) {
            engine.column(type, "7", "12", "NULL");
            assertAnswers("yes no no", single(codes, new Condition.Category("x", true, "007", false)));
            assertAnswers("no yes no", single(codes, new Condition.Category("x", false, "007", false)));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "POINT|%|0.9|0.123|12.3%;12.4 %;0.2;30;300%;abc;NA|no yes yes - yes - no",
                "POINT|$|90000|1000|$999.50;$1,000.50;1200;€5;$1,25;-$2,000|no yes yes - - no",
                "COMMA|''|9|1.3|1,250;1,35;1.35;1.375;x|no yes yes yes -",
                "COMMA|€|90000|1000|1.000,50 €;999,5;1.234.567;8.250;1,200.5|yes no yes - -"
            })
    void readsTextAsTrainingWroteIt(
            Convention convention, String unit, double greatest, double cut, String cells, String answers)
            throws SQLException {
        engine.column("TEXT", texts(cells));
        Field field = Field.of("x", ColumnType.NUMBER)
                .with(new Notation(List.of(), convention, unit), seen(false, 0, greatest));
        Model model = single(field, new Condition.Cut("x", Comparison.GREATER, cut));
        assertAnswers(answers, model);
        engine.column("DOUBLE PRECISION", Double.toString(cut), Double.toString(cut + 0.25));
        assertAnswers("no yes", model);
    }

    @Test
    void refusesOrStopsOnTextAmongNumbers() throws SQLException {
        Model model = single(new Condition.Cut("x", Comparison.LESS, 50));
        for (String cell : List.of("abc", "12 years", "2024-03-01", "1,200", "0x")) {
            engine.column("TEXT", texts(cell));
            for (Dialect dialect : engine.dialects) {
                Engine.Result result;
                try {
                    result = engine.query(dialect, sql(model, dialect, Options.NONE));
                } catch (SQLException stopped) {
                    continue;
                }
                assertNull(result.predictions().get(0), cell + " in " + dialect);
                assertEquals("x", result.rows().get(0).get("refused_column"));
            }
        }
    }

    @Test
    void readsTheUsersWordForAGapAmongNumbers() throws SQLException {
        Field field = Field.of("x", ColumnType.NUMBER)
                .with(new Notation(List.of("Unknown", "999"), Convention.POINT, ""), seen(true, 0, 90));
        engine.column("TEXT", texts("Unknown;999;;5"));
        assertAnswers("yes yes yes no", single(field, new Condition.Missing("x", true)));
    }

    @Test
    void readsDatesInTrainingsOrderOrNotAtAll() throws SQLException {
        engine.column("DATE", "'2024-03-04'", "'2024-03-05'", "NULL");
        assertAnswers("no yes no", single(AFTERNOON));
        engine.column("TEXT", texts("03/04/2024;04/03/2024;2024-03-05;1900-01-01;user-id-42;45000"));
        for (Dialect dialect : except(Dialect.ORACLE, Dialect.SQLSERVER)) {
            for (Convention order : List.of(Convention.DAY_FIRST, Convention.MONTH_FIRST, Convention.UNKNOWN)) {
                Field field = Field.of("x", ColumnType.DATE)
                        .with(new Notation(List.of("1900-01-01"), order, ""), seen(true, 0, 2e9));
                String slashed =
                        order == Convention.UNKNOWN ? "- -" : order == Convention.DAY_FIRST ? "no yes" : "yes no";
                assertAnswers(slashed + " no no - -", single(field, AFTERNOON.opposite()), dialect);
            }
        }
    }

    @Test
    void takesACodeThatOnlyLooksLikeADateForAGap() throws SQLException {
        Field field = Field.of("x", ColumnType.DATE)
                .with(new Notation(List.of("0000-00-00"), Convention.UNKNOWN, ""), seen(true, 0, 2e9));
        engine.column("TEXT", texts("0000-00-00;9999-99-99;2024-25-12;2024-03-00;2024-03-04"));
        for (Dialect dialect : except(Dialect.ORACLE, Dialect.SQLSERVER)) {
            assertAnswers("yes - - - no", single(field, new Condition.Missing("x", true)), dialect);
        }
    }

    @Test
    void refusesWhatIsNoTimeWhereDatesAreComparedAsText() throws SQLException {
        String days = "2024-02-30;2023-02-29;1900-02-29;2024-04-31;2o24-03-05;2024-03-05 or so";
        String times = "2024-03-04 9:30;2024-03-04 02:30 PM;2024-03-04 25:00;2024-03-04 11:60";
        engine.column("TEXT", texts(days + ";" + times + ";2024-02-29;2000-02-29;2024-03-04T23:59:59.5Z"));
        for (Dialect dialect : engine.dialects) {
            if (!dialect.hasDates()) {
                assertAnswers("- - - - - - - - - - no no yes", single(AFTERNOON), dialect);
            }
        }
    }

    @Test
    void movesTimesWithAnOffsetToUtcOrRefusesThem() throws SQLException {
        assumeTrue(engine.dialects.contains(engine.own) && engine.own != Dialect.MYSQL);
        engine.column("TIMESTAMPTZ", "'2024-03-04T14:00:00.0009+02:00'", "'2024-03-04 07:01:00-05:00'");
        if (engine.own != Dialect.SQLITE) {
            engine.run("SET TIME ZONE 'Asia/Tokyo'");
        }
        assertAnswers("no yes", single(AFTERNOON), engine.own);
        assertAnswers("- -", single(AFTERNOON), Dialect.ANSI);
    }

    @Test
    void trimsALineEndOrRefusesIt() throws SQLException {
        engine.column("TEXT", texts("rent\r;\trent; Rent ;parent"));
        for (Dialect dialect : engine.dialects) {
            assertAnswers(
                    dialect == Dialect.ANSI ? "- - yes no" : "yes yes yes no",
                    single(new Condition.Category("x", true, "rent", false)),
                    dialect);
        }
    }

    @Test
    void tellsAccentsApartHoweverTheyAreComposed() throws SQLException {
        engine.column("TEXT", texts("CAFÉ;cafe\u0301;cafe"));
        assertAnswers("yes yes no", single(new Condition.Category("x", true, "Café", false)));
    }

    @Test
    void failsOnATableThatLacksAColumn() throws SQLException {
        engine.column("INTEGER");
        for (Dialect dialect : engine.dialects) {
            String sql = sql(single(new Condition.Missing("absent", true)), dialect, Options.NONE);
            assertThrows(SQLException.class, () -> engine.query(dialect, sql));
        }
    }

    private List<Dialect> except(Dialect... some) {
        return engine.dialects.stream()
                .filter(dialect -> !List.of(some).contains(dialect))
                .toList();
    }

    private static Seen seen(boolean whole, double least, double greatest) {
        return new Seen(true, whole, least, greatest, false, List.of());
    }

    private String[] texts(String cells) {
        return Stream.of(cells.split(";")).map(engine.own::text).toArray(String[]::new);
    }

    private void assertAnswers(String answers, Model model) throws SQLException {
        for (Dialect dialect : engine.dialects) {
            assertAnswers(answers, model, dialect);
        }
    }

    private void assertAnswers(String answers, Model model, Dialect dialect) throws SQLException {
        String sql = sql(model, dialect, Options.NONE);
        assertEquals(
                answers,
                engine.query(dialect, sql).predictions().stream()
                        .map(answer -> answer == null ? "-" : answer.toString())
                        .collect(Collectors.joining(" ")),
                sql);
    }
}
