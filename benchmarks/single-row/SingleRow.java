import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.tubes.api.Options;
import org.tubes.api.Recognizer;
import org.tubes.api.Tubes;
import org.tubes.model.Column;
import org.tubes.model.Model;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.Verdict;

/** Times the recognizer on the first rows of a file: the best of many passes, as for the peer. */
public final class SingleRow {
    private static final int MOST_ROWS = 10_000;
    private static final int PASSES = 100;

    private SingleRow() {}

    public static void main(String[] arguments) {
        Tubes tubes = Tubes.create();
        Model model = tubes.load(Path.of(arguments[0]));
        Table table = tubes.read(Path.of(arguments[1]), Options.label(model.label()));
        List<Map<String, Object>> rows = new ArrayList<>();
        for (int row = 0; row < Math.min(table.rows(), MOST_ROWS); row++) {
            Map<String, Object> cells = new HashMap<>();
            for (Column column : table.columns()) {
                cells.put(
                        column.name(),
                        column instanceof NumberColumn numbers
                                ? (Object) numbers.get(row)
                                : column.asText().get(row));
            }
            rows.add(cells);
        }
        Recognizer recognizer = tubes.recognizer(model);
        Object[][] arrays = rows.stream()
                .map(row -> model.fields().stream()
                        .map(field -> row.get(field.name()))
                        .toArray())
                .toArray(Object[][]::new);
        time("values in order", rows.size(), row -> recognizer.predictInOrder(arrays[row]));
        time("a map of all columns", rows.size(), row -> recognizer.predict(rows.get(row)));
    }

    private static void time(String form, int rows, IntFunction<Verdict> predict) {
        double best = Double.POSITIVE_INFINITY;
        long first = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            long start = System.nanoTime();
            for (int row = 0; row < rows; row++) {
                first += predict.apply(row) instanceof Verdict.Answer answer && answer.classIndex() == 0 ? 1 : 0;
            }
            best = Math.min(best, (double) (System.nanoTime() - start) / rows);
        }
        System.out.printf("Tubes     %.0f ns a row, as %s (%d of the first class)%n", best, form, first / PASSES);
    }
}
