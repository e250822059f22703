package org.tubes.benchmarks;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.file.Path;

/** Parses a CSV file into records and does nothing with them: the yardstick for {@code predict}. */
public final class ParseOnly {
    private ParseOnly() {}

    public static void main(String[] args) throws IOException {
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(Path.of(args[0]))) {
            System.out.println(
                    reader.stream().mapToLong(CsvRecord::getFieldCount).sum());
        }
    }
}
