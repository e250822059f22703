package org.tubes.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tubes.model.Model;
import org.tubes.model.Tube;

/** Runs each folder of {@code input/cases}, whose README gives the format. */
class CasesTest {
    private static final Path CASES = Commands.RESOURCES.resolve("cases");

    static List<String> cases() throws IOException {
        try (Stream<Path> all = Files.list(CASES)) {
            return all.filter(Files::isDirectory)
                    .map(path -> path.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void passes(String name, @TempDir Path scratch) throws IOException {
        Path folder = CASES.resolve(name);
        Map<String, List<String>> expected = values(folder.resolve("case.json"));
        String model = scratch.resolve("model.json").toString();
        List<String> train = new ArrayList<>(List.of("train", "train.csv", "--out", model));
        train.addAll(expected.get("train"));
        String out = "";
        for (List<String> step : List.of(train, List.of("predict", model, "new.csv"))) {
            Commands outcome = Commands.run(folder, step);
            if (step.subList(0, 1).equals(expected.get("step"))) {
                assertEquals(2, outcome.exit());
                expected.get("mentions")
                        .forEach(text -> assertTrue(outcome.err().contains(text), outcome.err()));
                return;
            }
            assertEquals(0, outcome.exit(), outcome.err());
            out = outcome.out();
        }
        assertEquals(
                expected.get("predictions"),
                CsvReader.builder().ofNamedCsvRecord(out).stream()
                        .map(row -> row.getField("prediction"))
                        .toList());
        check(Commands.TUBES.load(Path.of(model)), expected);
    }

    private static void check(Model model, Map<String, List<String>> expected) {
        List<Tube> tubes =
                model.decision().rules().stream().map(rule -> rule.tube()).toList();
        Set<String> columns = model.decision().columns();
        for (String most : expected.getOrDefault("max_tubes", List.of())) {
            assertTrue(tubes.size() <= Integer.parseInt(most));
        }
        for (String most : expected.getOrDefault("max_items_per_tube", List.of())) {
            tubes.forEach(tube -> assertTrue(tube.items().size() <= Integer.parseInt(most)));
        }
        assertTrue(columns.containsAll(expected.getOrDefault("uses_column", List.of())));
        expected.getOrDefault("never_uses_column", List.of()).forEach(name -> assertFalse(columns.contains(name)));
    }

    /** The values under each key, at any depth. */
    private static Map<String, List<String>> values(Path file) throws IOException {
        Map<String, List<String>> values = new HashMap<>();
        try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
            String key = "";
            while (json.nextToken() != null) {
                key = json.currentName() == null ? key : json.currentName();
                if (json.currentToken().isScalarValue()) {
                    values.computeIfAbsent(key, unseen -> new ArrayList<>()).add(json.getText());
                }
            }
        }
        return values;
    }
}
