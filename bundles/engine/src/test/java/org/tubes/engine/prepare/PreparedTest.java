package org.tubes.engine.prepare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.TrainingSet;
import org.tubes.api.Workers;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Notation;
import org.tubes.model.NumberColumn;
import org.tubes.model.Seen;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

class PreparedTest {
    private static final int ROWS = 120;
    private static final Options Y = Options.label("y");
    private static final Column LABEL = cycle("y", "a", "b");
    private static final Column PLAIN = cycle("x", "p", "q", "r");

    private final List<String> notes = new ArrayList<>();

    private static TextColumn text(String name, IntFunction<String> cell) {
        return TextColumn.of(name, IntStream.range(0, ROWS).mapToObj(cell).toList());
    }

    private static TextColumn cycle(String name, String... cells) {
        return text(name, row -> cells[row % cells.length]);
    }

    private static NumberColumn numbers(String name, IntToDoubleFunction cell) {
        return NumberColumn.of(
                name,
                ColumnType.NUMBER,
                IntStream.range(0, ROWS).mapToDouble(cell).toArray());
    }

    private TrainingSet prepare(Options options, Column... columns) {
        return Prepared.of(Table.of(columns), options, Workers.CALLER, notes::add)
                .data();
    }

    private String refusal(Options options, Column... columns) {
        return assertThrows(InputException.class, () -> prepare(options, columns))
                .getMessage();
    }

    private static List<String> names(TrainingSet data) {
        return data.fields().stream().map(Field::name).toList();
    }

    @Test
    void orderedCategoriesKeepTheirOrderTheirCaseAndTheirUnusedSteps() {
        List<String> grades = List.of("B", "Aa", "unused", "AA");
        Notation ordered = new Notation(List.of(), Notation.Convention.UNKNOWN, "", true);
        Column grade = new TextColumn("grade", grades, Codes.of(ROWS, 5, row -> row % 3 == 0 ? 4 : row % 3), ordered);
        Field field = prepare(Y, LABEL, grade).fields().get(0);
        assertTrue(field.ordered());
        assertTrue(field.exactCase());
        assertEquals(grades, field.categories());
        assertEquals(Seen.ofText(false), field.seen());
    }

    @Test
    void ordersClassesByRowsThenNameAndMergesSlips() {
        TrainingSet data = prepare(Y, PLAIN, cycle("y", "maybe", "Yes", "few", "Yes", "yes.", ""));
        assertEquals(List.of("Yes", "few", "maybe"), data.classes());
        assertEquals(List.of(60L, 20L, 20L), data.classRows());
        assertTrue(notes.get(0).contains("skipped 20 rows"));
        assertTrue(notes.get(1).contains("'yes.'"));
    }

    @Test
    void keepsGenotypesApartAsClasses() {
        assertEquals(
                List.of("AA", "Aa", "aa"),
                prepare(Y, PLAIN, cycle("y", "aa", "Aa", "AA")).classes());
        List<String> vowels = prepare(Y, PLAIN, cycle("y", "hid", "hId", "hod")).classes();
        assertEquals(3, vowels.size());
    }

    @Test
    void refusesTooFewOrTooManyClasses() {
        assertTrue(refusal(Y, PLAIN, cycle("y", "only", "")).contains("'only'"));
        List<String> many = IntStream.range(0, 1001).mapToObj(i -> "c" + i).toList();
        assertTrue(refusal(Y, TextColumn.of("y", many)).contains("limit"));
    }

    @Test
    void mergesSpellingsUnlessTheyGoWithDifferentClasses() {
        TrainingSet data =
                prepare(Y, cycle("same", "yes", "Yes", " yes ", "yes", "no"), cycle("apart", "aa", "AA"), LABEL);
        assertEquals(
                new Field("same", ColumnType.TEXT, List.of("no", "yes"), false, Notation.PLAIN, Seen.ofText(false)),
                data.fields().get(0));
        assertEquals(
                new Field("apart", ColumnType.TEXT, List.of("AA", "aa"), true, Notation.PLAIN, Seen.ofText(false)),
                data.fields().get(1));
        assertEquals("yes", data.whole().features().column("same").asText().get(1));
        assertEquals("aa", data.whole().features().column("apart").asText().get(0));
    }

    @Test
    void copiesNoColumnThatNeedsNoChange() {
        Column amount = numbers("amount", row -> row / 7.0);
        Table features = prepare(Y, PLAIN, amount, LABEL).whole().features();
        assertSame(PLAIN.asText().codes(), features.column("x").asText().codes());
        assertSame(amount, features.column("amount"));
    }

    @Test
    void leavesOutIdentifiersButNotAmounts() {
        Column[] columns = {
            text("name", row -> "n" + row),
            numbers("n", row -> row + 1),
            numbers("CustomerId", row -> 5000 + 37 * row),
            numbers("salary", row -> 5000 + 37 * row),
            numbers("year", row -> 1900 + row),
            LABEL
        };
        assertEquals(List.of("salary", "year"), names(prepare(Y, columns)));
        assertEquals(3, notes.size());
        Options keeping =
                Y.with("type", "n=number").with(Option.REQUIRE_COLUMN, "name").with(Option.IGNORE, "Year,salary");
        assertEquals(List.of("name", "n"), names(prepare(keeping, columns)));
    }

    @Test
    void weighsRowsAndSkipsThoseOfNoWeight() {
        Options weighed = Y.with(Option.WEIGHT, "w");
        TrainingSet data = prepare(weighed, PLAIN, numbers("w", row -> row % 3), LABEL);
        assertEquals(80, data.rows());
        assertEquals(2, data.whole().weight(1));
        assertEquals(
                List.of(new Field("x", ColumnType.TEXT, List.of("q", "r"), false, Notation.PLAIN, Seen.ofText(false))),
                data.fields());
        assertTrue(refusal(weighed, PLAIN, numbers("w", row -> 4 - row), LABEL).contains("row 6"));
    }

    @Test
    void countsCasesAndSkipsRowsOfNone() {
        Options counted = Y.with(Option.COUNT, "n");
        TrainingSet data = prepare(counted, PLAIN, numbers("n", row -> row % 4), LABEL);
        assertEquals(List.of("b", "a"), data.classes());
        assertEquals(List.of(120L, 60L), data.classRows());
        assertEquals(90, data.whole().size());
        assertEquals(3, data.whole().count(2));
        assertEquals(List.of("x"), names(data));
        assertTrue(
                refusal(counted, PLAIN, numbers("n", row -> row / 2.0), LABEL).contains("row 2"));
    }

    @Test
    void scalesExtremeWeightsAndKeepsTheirRatios() {
        for (double largest : new double[] {1e308, 4 * Double.MIN_VALUE}) {
            Column weights = numbers("w", row -> row == 0 ? largest / 4 : largest);
            TrainingSet data = prepare(Y.with(Option.WEIGHT, "w"), PLAIN, weights, LABEL);
            assertEquals(0.25, data.whole().weight(0));
            assertEquals(1, data.whole().weight(1));
        }
        assertEquals(2, notes.size());
    }

    @Test
    void aWholeNumberIsOneClassWithOrWithoutItsPoint() {
        TrainingSet data = prepare(Y, PLAIN, cycle("y", "1", "1.0", "1", "0.0", "1.10", "1.1"));
        assertEquals(List.of("1", "0.0", "1.1", "1.10"), data.classes());
        assertEquals(List.of("table, column 'y': took '1.0' as the class '1'"), notes);
    }

    @Test
    void refusesALabelThatIsAMeasurementUnlessTold() {
        List<IntFunction<String>> measured = List.of(
                row -> 55 + row % 12 + "." + row % 10,
                row -> row % 15 + ",5",
                row -> "$" + (1 + row % 12) + ",200",
                row -> row % 12 + "%",
                row -> "" + (18 + row % 24),
                row -> row < 100 ? row % 10 + ".0" : row - 90 + ".0",
                row -> "" + (5000 + 37 * row));
        for (IntFunction<String> cell : measured) {
            String message = refusal(Y, PLAIN, text("y", cell));
            assertTrue(message.contains("look like a measurement") && message.contains("--type 'y=text'"), message);
            assertTrue(prepare(Y.with("type", "y=text"), PLAIN, text("y", cell))
                            .classes()
                            .size()
                    > 10);
        }
        assertTrue(refusal(Y, PLAIN, numbers("y", row -> row / 7.0)).contains("measurement"));
        Column months = numbers("y", row -> row % 60);
        Column customers = numbers("n", row -> 100 + 5 * Math.abs(row % 60 - 20));
        assertTrue(refusal(Y.with(Option.COUNT, "n"), PLAIN, months, customers).contains("measurement"));
    }

    @Test
    void takesGradesAndNumberedClassesAsClasses() {
        List<IntFunction<String>> classes = List.of(
                row -> "" + (1 + row % 10) / 2.0,
                row -> "" + row % 24,
                row -> 1 + row % 24 + ".0",
                row -> "" + (100 + 10 * (row % 24)),
                row -> "0" + (100 + row % 60),
                row -> "c" + row % 60);
        for (IntFunction<String> cell : classes) {
            assertTrue(prepare(Y, PLAIN, text("y", cell)).classes().size() >= 10);
        }
    }

    @Test
    void leavesOutTheIndexOfJoinedFrames() {
        for (String name : List.of("unnamed 1", "Unnamed: 0", "Unnamed: 0.1", "__index_level_0__", "...1", "index")) {
            notes.clear();
            Column index = numbers(name, row -> row % 80);
            assertEquals(List.of("x"), names(prepare(Y, index, PLAIN, LABEL)));
            assertTrue(notes.get(0).contains("left out column '" + name + "'"), notes.get(0));
            assertEquals(List.of(name, "x"), names(prepare(Y.with("type", name + "=number"), index, PLAIN, LABEL)));
        }
        assertEquals(List.of("x"), names(prepare(Y, cycle("unnamed 1", "r1", "r2", "r3"), PLAIN, LABEL)));
        assertEquals(
                List.of("index", "day"),
                names(prepare(Y, numbers("index", row -> row % 5), numbers("day", row -> row % 80), LABEL)));
    }

    @Test
    void keepsThousandsOfCategories() {
        List<String> rows =
                IntStream.range(0, 400_000).mapToObj(row -> "m" + row % 80_000).toList();
        Column label = TextColumn.of(
                "y", rows.stream().map(cell -> "c" + cell.length()).toList());
        assertEquals(
                80_000,
                prepare(Y, TextColumn.of("seller", rows), label)
                        .fields()
                        .get(0)
                        .categories()
                        .size());
        assertEquals(List.of(), notes);
    }
}
