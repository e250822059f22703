package org.tubes.shell.model;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tubes.api.Listener;
import org.tubes.api.Verdicts;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.model.Verdict;
import org.tubes.recognizer.wording.Explanations;
import org.tubes.recognizer.wording.Words;

/** Writes verdicts as CSV: kept columns, prediction, reason, each class's probability, explanation. */
final class VerdictCsv {
    private static final int MILLION = 1_000_000;
    /** Whole points give few distinct probabilities, so their texts are kept, in this many slots. */
    private static final int SLOTS = 1 << 12;

    private final CsvWriter csv;
    private final Cells cells;
    private final Listener listener;
    private final List<String> keep;
    private final List<String> header = new ArrayList<>();
    private final String[] classes;
    private final Optional<Explanations> explanations;
    private final int[] slotValue = new int[SLOTS];
    private final String[] slotText = new String[SLOTS];
    private boolean begun;
    private long rows;
    private long refused;

    VerdictCsv(Model model, List<String> keep, boolean explain, boolean toStdout, OutputStream out, Listener listener) {
        this.keep = keep;
        this.listener = listener;
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        cells = new Cells(toStdout);
        classes = model.classes().stream().map(cells::spelled).toArray(String[]::new);
        explanations = explain ? Optional.of(new Explanations(model)) : Optional.empty();
        List<String> own = new ArrayList<>(List.of("prediction", "reason"));
        if (model.decision() instanceof Scorecard) {
            List.of(classes).forEach(name -> own.add("p_" + name));
        }
        if (explain) {
            own.add("explanation");
        }
        for (String name : keep) {
            String free = name;
            while (own.contains(free) || (!free.equals(name) && keep.contains(free))) {
                free = "input_" + free;
            }
            if (!free.equals(name)) {
                listener.note("the kept column '" + name + "' is written as '" + free + "'");
            }
            header.add(cells.inert(free));
        }
        header.addAll(own);
    }

    /** The header waits for the first rows, so that a file that cannot be read leaves no output at all. */
    private void begin() {
        if (!begun) {
            begun = true;
            csv.writeRecord(header);
        }
    }

    void write(Verdicts verdicts, Table kept) {
        begin();
        // The table's columns are in the order asked for, though a name may be spelled as in the file.
        TextColumn[] columns =
                kept.columns().stream().map(column -> column.asText()).toArray(TextColumn[]::new);
        String[] record = new String[header.size()];
        for (int row = 0; row < verdicts.size(); row++) {
            int at = 0;
            for (; at < keep.size(); at++) {
                String cell = columns[at].get(row);
                record[at] = cell == null ? "" : cells.inert(cell);
            }
            Verdict verdict = verdicts.get(row);
            record[at++] = verdict instanceof Verdict.Answer answer ? classes[answer.classIndex()] : "";
            record[at++] = verdict instanceof Verdict.Refusal refusal ? cells.inert(refusal.reason()) : "";
            refused += verdict instanceof Verdict.Refusal ? 1 : 0;
            for (int c = 0; verdicts.scored() && c < classes.length; c++) {
                record[at++] = probability(verdicts.probability(row, c));
            }
            if (explanations.isPresent()) {
                record[at] = cells.inert(explanations.get().line(verdicts.explain(row)));
            }
            csv.writeRecord(record);
        }
        rows += verdicts.size();
    }

    private String probability(double probability) {
        int millionths = (int) (probability * MILLION + 0.5);
        int slot = millionths & (SLOTS - 1);
        if (slotText[slot] == null || slotValue[slot] != millionths) {
            slotValue[slot] = millionths;
            slotText[slot] = millionths / MILLION + "."
                    + Integer.toString(MILLION + millionths % MILLION).substring(1);
        }
        return slotText[slot];
    }

    void finish() throws IOException {
        begin();
        csv.flush();
        if (refused > 0) {
            listener.note("refused " + Words.number(refused) + " of " + Words.count(rows, "row")
                    + "; the column `reason` says why");
        }
    }
}
