package org.tubes.export.sql;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.api.Options;
import org.tubes.export.Commands;
import org.tubes.export.Invented;
import org.tubes.export.Invented.Kind;
import org.tubes.export.Predictions;
import org.tubes.model.Checklist;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Dates;
import org.tubes.model.Field;
import org.tubes.model.Model;
import org.tubes.model.Provenance;
import org.tubes.model.Tube;

/** What must hold in every engine, both for its own dialect and for {@code ansi}. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class AgreementChecks {
    private static final int SEEDS = Integer.getInteger("tubes.seeds", 3);

    private Engine engine;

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
    @EnumSource
    void equalsPredictOnRandomTables(Kind kind) throws Exception {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Invented invented = new Invented(seed * 10L + kind.ordinal(), 12);
            List<List<Object>> rows = invented.rows(200);
            List<Model> models = List.of(
                    invented.model(kind, 2, 4, 3), invented.model(kind, 3, 4, 5), invented.model(kind, 7, 6, 4));
            engine.load(models.get(0).fields(), rows);
            for (Model model : models) {
                seen.addAll(agree(model, rows));
            }
        }
        assertTrue(seen.size() >= 2, "the models gave only " + seen);
        assertEquals(kind != Kind.SCORECARD && kind != Kind.CHECKLIST, seen.contains(null), "refusals");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--method scorecard",
                "--max-error 0.1",
                "--method pure",
                "--method impure",
                "--method checklist --max-items 3"
            })
    void equalsThePredictCommandForATrainedModel(String options, @TempDir Path folder) throws Exception {
        Invented invented = new Invented(3, 8);
        Model teacher = invented.model(Kind.SCORECARD, options.contains("checklist") ? 2 : 3, 4, 4);
        List<List<Object>> rows = invented.rows(600).stream()
                .map(row -> row.stream()
                        .map(cell -> cell instanceof Double number ? (Object) (Math.rint(number * 1e4) / 1e4) : cell)
                        .toList())
                .toList();
        Commands commands = new Commands(folder);
        commands.train(teacher, rows, options);
        List<String> expected = commands.predictions();
        assertTrue(new HashSet<>(expected).size() >= 2);
        // The reader makes a space of a line break in a header.
        engine.load(
                teacher.fields().stream()
                        .map(field -> Field.of(field.name().replace('\n', ' '), field.type()))
                        .toList(),
                rows);
        for (Dialect dialect : dialects()) {
            String sql = commands.output("export", "model.json", "--to", "sql", "--dialect", dialect.label());
            assertEquals(expected, engine.query(sql).predictions(), sql);
        }
    }

    @ParameterizedTest(name = "{0}: {1} classes, {2} tubes of {3} items on {4} columns")
    @CsvSource({
        "CHECKLIST, 2, 1, 1100, 12",
        "CHECKLIST, 2, 1, 300, 200",
        "GUARANTEED, 130, 40, 3, 12",
        "SCORECARD, 2, 1700, 1, 12",
        "PURE, 3, 700, 8, 12",
        "IMPURE, 30, 25, 4, 12",
        "SCORECARD, 3, 0, 0, 1",
        "PURE, 2, 0, 0, 1"
    })
    void staysWithinTheEnginesLimits(Kind kind, int classes, int tubes, int items, int columns) throws Exception {
        Invented invented = new Invented(1, columns);
        Model model = invented.model(kind, classes, tubes, items);
        List<List<Object>> rows = invented.rows(40);
        engine.load(model.fields(), rows);
        Set<String> seen = new HashSet<>(agree(model, rows));
        assertTrue(tubes == 0 || seen.size() >= 2, "the model gave only " + seen);
    }

    @Test
    void readsOtherNumericAndDateTypes() throws Exception {
        engine.run(
                "DROP TABLE IF EXISTS data",
                "CREATE TABLE data (id INTEGER, n BIGINT, d DECIMAL(12, 2), day DATE, code INTEGER, x DOUBLE PRECISION)",
                "INSERT INTO data VALUES (0, 56, 48.79, '2024-03-01', 7, 'NaN'), (1, 57, 48.80, '2024-03-02', 8, 1),"
                        + " (2, NULL, NULL, NULL, NULL, NULL)");
        double noon = Dates.seconds(LocalDateTime.parse("2024-03-01T12:00"));
        for (Condition condition : List.of(
                new Condition.Cut("n", Comparison.GREATER, 56.5),
                new Condition.Cut("d", Comparison.GREATER, 48.79),
                new Condition.Cut("day", Comparison.AT_LEAST, noon, true),
                new Condition.Category("code", false, "7", false),
                new Condition.Cut("x", Comparison.GREATER, 0))) {
            for (Dialect dialect : dialects()) {
                assertEquals(
                        List.of("no", "yes", "no"),
                        engine.query(sql(single(condition), dialect, Options.NONE))
                                .predictions(),
                        condition.text() + " in " + dialect);
            }
        }
    }

    @Test
    void movesTimesWithAnOffsetToUtc() throws Exception {
        engine.run(
                "DROP TABLE IF EXISTS data",
                "CREATE TABLE data (id INTEGER, seen TIMESTAMPTZ)",
                "INSERT INTO data VALUES (0, '2024-03-01T14:00:00.0009+02:00'), (1, '2024-03-01 07:01:00-05:00')");
        if (engine.dialect != Dialect.SQLITE) {
            engine.run("SET TIME ZONE 'Asia/Tokyo'");
        }
        double noon = Dates.seconds(LocalDateTime.parse("2024-03-01T12:00"));
        String sql =
                sql(single(new Condition.Cut("seen", Comparison.GREATER, noon, true)), engine.dialect, Options.NONE);
        assertEquals(List.of("no", "yes"), engine.query(sql).predictions());
    }

    @Test
    void answersUnderItsOwnNameWhateverTheTableHolds() throws Exception {
        engine.run(
                "DROP TABLE IF EXISTS data",
                "CREATE TABLE data (id INTEGER, x INTEGER, prediction INTEGER, met_1 INTEGER, _met_1 INTEGER, cell_x INTEGER)",
                "INSERT INTO data VALUES (0, 1, 9, 9, 9, 9), (1, 9, 1, 0, 0, 0)");
        Model byX = single(new Condition.Cut("x", Comparison.GREATER, 5));
        Model byPrediction = single(new Condition.Cut("prediction", Comparison.LESS, 5));
        for (Dialect dialect : dialects()) {
            Engine.Result all = engine.query(sql(byX, dialect, Options.NONE));
            assertEquals(List.of("no", "yes"), all.predictions());
            assertEquals(7, all.columns().size());
            assertEquals(
                    new Engine.Result(List.of("prediction", "id", "input_prediction"), List.of("no", "yes")),
                    engine.query(sql(byX, dialect, Options.NONE.with("keep", "id,prediction"))));
            assertEquals(
                    List.of("prediction", "input_prediction"),
                    engine.query(sql(byPrediction, dialect, Options.NONE)).columns());
        }
    }

    @Test
    void servesAsAViewOfATableWithAnyName() throws Exception {
        Model model = single(new Condition.Cut("x", Comparison.GREATER, 5));
        for (String table : List.of("cells", "_tubes", "t", "a.b \"c\"; --")) {
            String quoted = engine.dialect.identifier(table);
            engine.run("CREATE TABLE " + quoted + " (x INTEGER)", "INSERT INTO " + quoted + " VALUES (9)");
            for (Dialect dialect : dialects()) {
                engine.run("CREATE VIEW scored AS " + sql(model, dialect, Options.NONE.with("table", table)));
                assertEquals(
                        new Engine.Result(List.of("prediction", "x"), List.of("yes")),
                        engine.query("SELECT * FROM scored"));
                engine.run("DROP VIEW scored");
            }
            engine.run("DROP TABLE " + quoted);
        }
    }

    @Test
    void failsOnATableThatLacksAColumn() throws Exception {
        engine.run("DROP TABLE IF EXISTS data", "CREATE TABLE data (id INTEGER)");
        for (Dialect dialect : dialects()) {
            String sql = sql(single(new Condition.Missing("x", true)), dialect, Options.NONE);
            assertThrows(SQLException.class, () -> engine.query(sql));
        }
    }

    private List<String> agree(Model model, List<List<Object>> rows) throws IOException, SQLException {
        List<String> expected = Predictions.labels(model, Invented.table(model.fields(), rows));
        List<String> columns = new ArrayList<>(List.of("prediction", "id"));
        model.fields().forEach(field -> columns.add(field.name()));
        for (Dialect dialect : dialects()) {
            String sql = sql(model, dialect, Options.NONE);
            Engine.Result result = engine.query(sql);
            assertEquals(columns, result.columns());
            assertEquals(rows.size(), result.predictions().size());
            for (int i = 0; i < rows.size(); i++) {
                List<Object> row = rows.get(i);
                assertEquals(expected.get(i), result.predictions().get(i), () -> row + "\n" + sql);
            }
        }
        return expected;
    }

    private List<Dialect> dialects() {
        return Arrays.asList(engine.dialect, Dialect.ANSI);
    }

    static Model single(Condition condition) {
        ColumnType type = condition instanceof Condition.Cut cut
                ? cut.date() ? ColumnType.DATE : ColumnType.NUMBER
                : ColumnType.TEXT;
        return new Model(
                "answer",
                List.of("no", "yes"),
                List.of(Field.of(condition.column(), type)),
                new Checklist(
                        new Tube(List.of(condition), 1), 1, 0, List.of(), new Checklist.Proof(0, 0, 0, 1, 1, 1, true)),
                new Provenance("checklist", Map.of(), Map.of(), List.of(1L, 1L), 1, false));
    }

    static String sql(Model model, Dialect dialect, Options options) throws IOException {
        StringBuilder sql = new StringBuilder();
        new SqlExporter().export(model, Optional.empty(), options.with("dialect", dialect.label()), sql);
        return sql.toString();
    }
}
