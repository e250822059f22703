package org.tubes.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tubes.api.Tubes;
import org.tubes.model.Model;
import org.tubes.shell.Session;
import org.tubes.shell.Shell;

/** The commands, run in a folder as a user would run them. */
public record Commands(Path folder) {
    public record Outcome(int code, String out, String err) {}

    public Outcome run(String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream notes = new PrintStream(err, true, StandardCharsets.UTF_8);
        Session session = new Session(InputStream.nullInputStream(), out, notes, false, folder, new HashMap<>());
        int code = new Shell(Tubes.create()).run(List.of(words), session);
        return new Outcome(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    public String output(String... words) {
        Outcome outcome = run(words);
        assertEquals(0, outcome.code(), outcome.err());
        return outcome.out();
    }

    /** Writes {@code data.csv}, with a column {@code y} from the teacher, and trains {@code model.json} on it. */
    public void train(Model teacher, List<List<Object>> rows, String options) throws IOException {
        List<String> labels = Predictions.labels(teacher, Invented.table(teacher.fields(), rows));
        try (CsvWriter csv = CsvWriter.builder().build(folder.resolve("data.csv"))) {
            List<String> header = new ArrayList<>(List.of("y"));
            teacher.fields().forEach(field -> header.add(field.name()));
            csv.writeRecord(header);
            for (int row = 0; row < rows.size(); row++) {
                List<String> cells = new ArrayList<>(List.of(Objects.toString(labels.get(row), "")));
                rows.get(row).forEach(cell -> cells.add(cell == null ? "" : cell.toString()));
                csv.writeRecord(cells);
            }
        }
        output(("train data.csv --label y --out model.json " + options).split(" "));
    }

    /** The prediction, score, probabilities and reasons that {@code predict} prints for each row; null where empty. */
    public List<Map<String, Object>> predict(String... arguments) {
        String csv =
                output(Stream.concat(Stream.of("predict"), Stream.of(arguments)).toArray(String[]::new));
        List<Map<String, Object>> rows = new ArrayList<>();
        for (NamedCsvRecord record : CsvReader.builder().skipEmptyLines(false).ofNamedCsvRecord(csv)) {
            Map<String, Object> row = new LinkedHashMap<>();
            record.getFieldsAsMap().forEach((name, cell) -> {
                boolean number = name.equals("score") || name.startsWith("p_");
                row.put(name, cell.isEmpty() ? null : number ? Double.valueOf(cell) : cell);
            });
            row.remove("reason");
            rows.add(row);
        }
        return rows;
    }

    /** What {@code predict} prints for the training rows; null stands for a refusal. */
    public List<String> predictions() {
        return predict("model.json", "data.csv").stream()
                .map(row -> (String) row.get("prediction"))
                .toList();
    }
}
