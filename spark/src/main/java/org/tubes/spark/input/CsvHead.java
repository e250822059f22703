package org.tubes.spark.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Source;
import org.tubes.api.Workers;
import org.tubes.model.InputException;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.cells.Intake;
import org.tubes.readers.csv.CsvTableReader;
import org.tubes.readers.layout.Header;

/** What the start of a CSV file shows, as the core's reader finds it. */
final class CsvHead implements Intake.Target {
    /** The reader notes each title, row of units and total that it skips. In a piece of a file, that could be data. */
    static final Listener STRICT = note -> {
        throw notPlain("bin/tubes would say \"" + note + "\"");
    };

    private final Options options;
    private List<String> names = List.of();
    private char separator;
    private byte[] line = {};
    private boolean breaksInCells;

    private CsvHead(Options options) {
        this.options = options;
    }

    /** If not {@code whole}, the bytes may end inside a row. */
    static CsvHead of(String file, byte[] bytes, boolean whole, Options options) throws IOException {
        CsvHead head = new CsvHead(options);
        int firstEnd = bytes.length;
        int lastEnd = bytes.length;
        boolean quoted = false;
        for (int i = 0; i < bytes.length; i++) {
            quoted ^= bytes[i] == '"';
            if (bytes[i] == '\n' || bytes[i] == '\r') {
                firstEnd = Math.min(firstEnd, i);
                lastEnd = quoted || whole ? lastEnd : i;
                head.breaksInCells |= quoted;
            }
        }
        head.line = Arrays.copyOf(bytes, firstEnd);
        String first = new String(head.line, StandardCharsets.UTF_8).replace("\uFEFF", "");
        if (first.isBlank()
                || first.startsWith("sep=")
                || first.chars().filter(c -> c == '"').count() % 2 != 0) {
            throw notPlain(file + ": line 1 is not a whole header");
        }
        Intake intake = new Intake(file, head, Workers.CALLER, STRICT);
        new CsvTableReader()
                .read(new Source.OfStream(file, new ByteArrayInputStream(bytes, 0, lastEnd)), options, intake);
        intake.finish();
        return head;
    }

    private static InputException notPlain(String what) {
        return new InputException(what + "; on Spark, a CSV file must have its header on line 1 and only rows below"
                + " it, so remove the other lines");
    }

    @Override
    public List<String> expected() {
        return options.get(Option.LABEL).stream().toList();
    }

    @Override
    public int[] begin(Header header, char mark) {
        names = header.names();
        separator = mark;
        return new int[0];
    }

    @Override
    public void take(List<Batch> round, int rows) {
        // The executors read the rows.
    }

    List<String> names() {
        return names;
    }

    char separator() {
        return separator;
    }

    /** The header's bytes, without the line break. */
    byte[] line() {
        return line.clone();
    }

    /** Whether some line break lies between quotes, so that not every line starts a row. */
    boolean breaksInCells() {
        return breaksInCells;
    }
}
