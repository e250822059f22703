package org.tubes.export;

import java.util.List;
import java.util.stream.IntStream;
import org.tubes.api.Verdicts;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.model.Verdict;
import org.tubes.recognizer.Recognizers;

/** What {@code predict} answers. */
public final class Predictions {
    private Predictions() {}

    /** Null stands for a refusal. */
    public static List<String> labels(Model model, Table table) {
        Verdicts verdicts = Recognizers.of(model).predict(table);
        return IntStream.range(0, table.rows())
                .mapToObj(row -> verdicts.get(row) instanceof Verdict.Answer answer ? answer.label() : null)
                .toList();
    }
}
