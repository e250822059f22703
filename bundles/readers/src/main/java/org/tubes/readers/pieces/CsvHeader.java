package org.tubes.readers.pieces;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Source;
import org.tubes.api.Workers;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.cells.Intake;
import org.tubes.readers.csv.CsvTableReader;
import org.tubes.readers.layout.Header;

/**
 * What the start of a CSV file shows.
 *
 * @param unnamed the columns whose names were made up
 */
public record CsvHeader(List<String> names, Set<String> unnamed, char separator) {

    /** Reads the file's first rows. The listener gets a note for each title or row of units that is skipped. */
    public static CsvHeader of(Source start, Options options, Listener listener) throws IOException {
        Finder finder = new Finder(options.get(Option.LABEL).stream().toList());
        Intake intake = new Intake(start.name(), finder, Workers.CALLER, listener);
        new CsvTableReader().read(start, options, intake);
        intake.finish();
        return finder.found;
    }

    private static final class Finder implements Intake.Target {
        private final List<String> expected;
        private CsvHeader found = new CsvHeader(List.of(), Set.of(), ',');

        Finder(List<String> expected) {
            this.expected = expected;
        }

        @Override
        public List<String> expected() {
            return expected;
        }

        @Override
        public int[] begin(Header header, char separator) {
            List<String> names = header.names();
            found = new CsvHeader(
                    names, header.unnamed().stream().map(names::get).collect(Collectors.toSet()), separator);
            return new int[0];
        }

        @Override
        public void take(List<Batch> round, int rows) {
            // No column was asked for.
        }
    }
}
