package org.tubes.parquet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tubes.api.Options;
import org.tubes.api.Source;
import org.tubes.model.InputException;

class ParquetReaderTest {
    private static final Path FILES = Path.of("src/test/resources");

    @TempDir
    Path folder;

    private static List<String> read(Path file) throws IOException {
        Recorded rows = new Recorded();
        new ParquetReader().read(Source.of(file), Options.NONE, rows);
        return rows.lines;
    }

    private Path put(String fixture, String part) throws IOException {
        Files.createDirectories(folder.resolve(part).getParent());
        return Files.copy(FILES.resolve(fixture), folder.resolve(part));
    }

    private void assertRefused(String mention) {
        String message = assertThrows(InputException.class, () -> read(folder)).getMessage();
        assertTrue(message.contains(mention), message);
    }

    @Test
    void readsWhatPandasSaysOfIndexesAndPeriods() throws IOException {
        assertEquals(
                List.of(
                        "left out column 'Q-MAR', which holds periods of 'Q-MAR'; store them as dates",
                        "index customer",
                        "[zip TEXT, M DATE, Q DATE, W DATE, customer NUMBER]",
                        "1 ['0100', 2024-03-01T00:00, 2024-01-01T00:00, 2024-03-04T00:00, '7']"),
                read(FILES.resolve("frame.parquet")));
    }

    @Test
    void readsAFolderInOrderWithTheColumnsInItsNames() throws IOException {
        put("swapped.parquet", "year=2024/city=St%2E Paul/part.10.parquet");
        put("one.parquet", "year=2024/city=St%2E Paul/part.2.parquet");
        put("one.parquet", "year=__HIVE_DEFAULT_PARTITION__/city=Oslo/part.0.parquet");
        put("make.py", "_SUCCESS");
        put("make.py", "_temporary/part.0.parquet");
        assertEquals(
                List.of(
                        "[n NUMBER, code NUMBER, year NUMBER, city TEXT]",
                        "1 ['1', '4000000000000000001', '2024', 'St. Paul']",
                        "2 ['2', '5', '2024', 'St. Paul']",
                        "3 ['1', '4000000000000000001', '', 'Oslo']"),
                read(folder));
    }

    @Test
    void refusesPartsThatAreNotOneTable() throws IOException {
        put("one.parquet", "a.parquet");
        put("frame.parquet", "b.parquet");
        assertRefused("b.parquet has other columns than a.parquet");
        Files.createDirectory(folder.resolve("_delta_log"));
        assertRefused("Delta table");
    }

    @Test
    void namesThePartThatIsCutShort() throws IOException {
        Path part = put("one.parquet", "a.parquet");
        Files.write(folder.resolve("b.parquet"), Arrays.copyOf(Files.readAllBytes(part), 100));
        assertRefused("b.parquet is not a readable Parquet file");
    }
}
