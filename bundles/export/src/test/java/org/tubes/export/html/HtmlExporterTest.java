package org.tubes.export.html;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tubes.api.Explanation;
import org.tubes.api.Exporter;
import org.tubes.api.Options;
import org.tubes.api.Verdicts;
import org.tubes.export.Invented;
import org.tubes.export.Invented.Kind;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.Guarantee;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Provenance;
import org.tubes.model.Scorecard;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.model.Verdict;
import org.tubes.recognizer.Recognizers;

class HtmlExporterTest {
    /** {@code .ci/checks/browser.sh} opens the pages here and types the cases beside them. */
    private static final Path PAGES = Path.of(System.getProperty("tubes.pages", "target/pages"));

    private static final int ROWS = 200;

    @ParameterizedTest
    @CsvSource({
        "SCORECARD, 2, 5, 4",
        "SCORECARD, 12, 9, 5",
        "SCORECARD, 9, 14, 1",
        "GUARANTEED, 3, 5, 4",
        "PURE, 3, 5, 5",
        "IMPURE, 3, 3, 5",
        "CHECKLIST, 2, 1, 20",
        "SCORECARD, 2, 0, 0",
        "PURE, 2, 0, 0"
    })
    void keepsUsersTextAsText(Kind kind, int classes, int tubes, int items) throws IOException {
        Invented invented = new Invented(kind.ordinal(), 17);
        Model model = invented.model(kind, classes, tubes, items);
        List<List<Object>> rows = invented.rows(ROWS);
        Table table = Invented.table(model.fields(), rows);
        String page = page(model, Optional.of(labelled(model, table, labels(model))));

        assertEquals(1, occurrences(page, "<script"));
        assertEquals(1, occurrences(page, "</script"));
        assertFalse(page.contains("<b>out"));
        assertTrue(page.contains("&lt;script&gt;alert(1)"));
        assertFalse(page.contains("NaN"));
        assertTrue(page.chars().noneMatch(c -> c != '\n' && Character.isISOControl(c)));
        assertEquals(tubes, occurrences(page, "class=\"plot\""));

        String name = kind.name().toLowerCase(Locale.ROOT) + "-" + classes + "-" + tubes;
        Files.writeString(Files.createDirectories(PAGES).resolve(name + ".html"), page);
        writeCases(PAGES.resolve(name + ".json"), rows, Recognizers.of(model).predict(table));
    }

    @Test
    void countsEachTubesRowsByItemsMet() {
        Invented invented = new Invented(1, 8);
        Model model = invented.model(Kind.SCORECARD, 3, 4, 5);
        Table table = Invented.table(model.fields(), invented.rows(ROWS));
        Verdicts verdicts = Recognizers.of(model).predict(table);
        long[][][] expected = new long[4][6][3];
        for (int row = 0; row < ROWS; row++) {
            List<Explanation.Match> matches = verdicts.explain(row).tubes();
            for (int tube = 0; tube < matches.size(); tube++) {
                expected[tube][matches.get(tube).met().size()][row % 3]++;
            }
        }
        Measured measured = Measured.of(model, labelled(model, table, labels(model)));
        assertArrayEquals(expected, measured.tubes().toArray());
    }

    @Test
    void leavesOutCategoriesThatNoConditionNames() throws IOException {
        Model model = new Invented(1, 1).model(Kind.SCORECARD, 2, 1, 2);
        List<String> people =
                IntStream.range(10, 60).mapToObj(i -> "person " + i).toList();
        List<Field> fields = List.of(model.fields().get(0), new Field("who", ColumnType.TEXT, people, false));
        Model wider = new Model(model.label(), model.classes(), fields, model.decision(), model.provenance());
        assertFalse(page(wider, Optional.empty()).contains("person "));
    }

    @Test
    void warnsOfTrainingRowsAndRefusesAFileWithNoLabels() throws IOException {
        Invented invented = new Invented(1, 4);
        Model model = invented.model(Kind.CHECKLIST, 2, 1, 3);
        Table table = Invented.table(model.fields(), invented.rows(ROWS));
        assertTrue(
                page(model, Optional.of(labelled(model, table, labels(model)))).contains("training figures"));
        Exporter.Labelled oneClass = labelled(model, table, Collections.nCopies(ROWS, "unheard of"));
        assertFalse(page(model, Optional.of(oneClass)).contains("training figures"));
        Scorecard card = (Scorecard) invented.model(Kind.SCORECARD, 2, 1, 3).decision();
        List<Guarantee.Gate> gates = Collections.nCopies(2, new Guarantee.Open(0, 40, 0));
        Provenance half = new Provenance("scorecard", Map.of(), Map.of(), List.of(70L, 50L), 4, false);
        Scorecard bounded = card.with(new Guarantee(0.1, 0.95, 80, gates, false));
        Model split = new Model(model.label(), model.classes(), model.fields(), bounded, half);
        assertTrue(
                page(split, Optional.of(labelled(split, table, labels(split)))).contains("training figures"));
        Exporter.Labelled none = labelled(model, table, Collections.nCopies(ROWS, ""));
        assertThrows(InputException.class, () -> page(model, Optional.of(none)));
    }

    private static List<String> labels(Model model) {
        return IntStream.range(0, ROWS)
                .mapToObj(row -> model.classes().get(row % model.classes().size()))
                .toList();
    }

    /** The rows in two parts. */
    private static Exporter.Labelled labelled(Model model, Table table, List<String> labels) {
        return new Exporter.Labelled() {
            @Override
            public String name() {
                return "<script>.csv";
            }

            @Override
            public void forEach(Consumer<Exporter.Part> parts) {
                for (int[] span : new int[][] {{0, 70}, {70, ROWS}}) {
                    Table part = table.slice(span[0], span[1]);
                    TextColumn truth = TextColumn.of(model.label(), labels.subList(span[0], span[1]));
                    parts.accept(
                            new Exporter.Part(part, truth, Recognizers.of(model).predict(part)));
                }
            }
        };
    }

    private static String page(Model model, Optional<Exporter.Labelled> data) throws IOException {
        StringBuilder page = new StringBuilder();
        new HtmlExporter().export(model, data, Options.NONE, page);
        return page.toString();
    }

    private static void writeCases(Path file, List<List<Object>> rows, Verdicts verdicts) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(file.toFile(), JsonEncoding.UTF8)) {
            json.writeStartArray();
            for (int row = 0; row < rows.size(); row++) {
                json.writeStartObject();
                json.writeArrayFieldStart("cells");
                for (Object cell : rows.get(row)) {
                    json.writeString(cell == null ? "" : cell.toString());
                }
                json.writeEndArray();
                if (verdicts.get(row) instanceof Verdict.Answer answer) {
                    json.writeStringField("verdict", answer.label());
                    if (verdicts.scored()) {
                        json.writeNumberField("probability", verdicts.probability(row, answer.classIndex()));
                    }
                } else {
                    json.writeStringField("verdict", "Refused");
                    json.writeStringField("reason", ((Verdict.Refusal) verdicts.get(row)).reason());
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    private static int occurrences(String text, String part) {
        return (text.length() - text.replace(part, "").length()) / part.length();
    }
}
