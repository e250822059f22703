package org.tubes.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar's command against that of {@code bin/tubes}, on files that Spark cuts into several partitions. */
class CommandTest {
    @TempDir
    Path folder;

    private Path file(String name, List<String> lines) throws IOException {
        return Files.write(folder.resolve(name), lines);
    }

    private static void assertSame(Path file, String options) {
        Local.Outcome expected = Local.onOneMachine(Local.train(file, options));
        Local.Outcome found = Local.onSpark(Local.train(file, options));
        assertEquals(0, expected.code(), expected.err());
        assertEquals(notes(expected), notes(found));
        assertEquals(expected.out(), found.out());
    }

    /** A note places a cell by its line on one machine, and by its row on Spark. */
    private static List<String> notes(Local.Outcome outcome) {
        return outcome.err()
                .replaceAll("(line|row) [0-9]+", "")
                .lines()
                .sorted()
                .toList();
    }

    private static void assertRefused(Path file, String options, String message) {
        Local.Outcome found = Local.onSpark(Local.train(file, options));
        assertEquals(2, found.code(), found.err());
        assertTrue(found.err().contains(message), found.err());
        assertTrue(Local.SPARK.sparkContext().getPersistentRDDs().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--weight w --cost yes=3 --missing -9 --psi laplace",
                "--max-error 0.1 --ignore w --type visits=text",
                "--min-sensitivity 0.98 --type id=number",
                "--count w --special visits=-9 --missing colour=green --on-gap average",
                "--method checklist --max-items 2",
                "--method pure",
                "--method impure"
            })
    void aMessyFileGivesTheSameModelFileAndNotes(String options) throws IOException {
        assertSame(file("messy.csv", Local.messy(2500, 1)), options);
    }

    @Test
    void aFileLargerThanTheSampleGivesTheSameModelFile() throws IOException {
        Local.SPARK.conf().set("spark.sql.files.maxPartitionBytes", 700_000);
        try {
            Path file = file("large.csv", Local.messy(100_000, 2));
            assertSame(file, "--weight w --cost yes=2");
            assertRefused(file, "--type ref=text", "more than 65536 different texts");
            assertRefused(file, "--label ref", "check --label");
        } finally {
            Local.SPARK.conf().set("spark.sql.files.maxPartitionBytes", 20_000);
        }
    }

    @Test
    void encodingsLineEndsAndBreaksInCellsMeanTheSame() throws IOException {
        String text = String.join("\r\n", Local.messy(1500, 3));
        Path file = folder.resolve("saved.csv");
        assertSame(Files.writeString(file, "\uFEFF" + text), "");
        assertSame(Files.writeString(file, text, StandardCharsets.ISO_8859_1), "--encoding latin1");
        List<String> words = Local.train(Files.writeString(file, text.replace("bleu; ", "bleu\n")), "");
        Local.Outcome unsplit = Local.onSpark(words);
        assertEquals(Local.onOneMachine(words).out(), unsplit.out());
        assertTrue(unsplit.err().contains("one task reads each file"), unsplit.err());
    }

    @Test
    void parquetGivesTheSameModelFileAndNotes() {
        Path file = folder.resolve("rows.parquet");
        Local.SPARK
                .range(0, 3000, 1, 1)
                .selectExpr(
                        "id % 2000 AS __index_level_0__",
                        "9000000000000000000 + id % 4 AS account",
                        "STRING(id % 7) AS code",
                        "IF(id % 9 = 0, -9, id % 11) AS visits",
                        "IF(id % 50 = 0, DOUBLE('inf'), id % 13 / 4) AS ratio",
                        "IF(INT(id % 4 = 1) + INT(id % 7 = 3) + INT(id % 11 > 6) + INT(id % 13 > 8) > 1, 1, 0) AS class")
                .write()
                .parquet(file.toString());
        assertSame(file, "--missing visits=-9");
        assertSame(file, "--type code=number --type visits=text");
    }

    @Test
    void aFolderIsItsFilesInOrder() throws IOException {
        List<String> lines = Local.messy(1500, 4);
        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.write(parts.resolve("a.csv"), lines.subList(0, 700));
        Files.write(parts.resolve("_SUCCESS"), List.of("done"));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(parts.resolve("b.csv.gz")))) {
            String rest = lines.get(0) + "\n" + String.join("\n", lines.subList(700, lines.size()));
            out.write(rest.getBytes(StandardCharsets.UTF_8));
        }
        assertEquals(
                Local.onOneMachine(Local.train(file("all.csv", lines), "")).out(),
                Local.onSpark(Local.train(parts, "")).out());
        Files.write(parts.resolve("c.csv"), List.of("other;header"));
        assertRefused(parts, "", "c.csv, line 1: this is not the first file's header");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0|Loans of 2024|header on line 1",
                "1501|Total;;99;;;;;;|header on line 1",
                "1400|1;r;lots;1/1/2020;red;01101;1;1;no|row 1400, column 'net.amount': 'lots' is not a number",
                "1400|1;r;1;12/31/2020;red;01101;1;1;no|has the month first",
                "1400|1;r;1;1/1/2020;red;01101;1;-1;no|row 1400 of the data, column 'w': the weight is -1",
                "1400|1;r;1|3 cells, but the header has 9",
                "1400|1;r;1;1/1/2020;\"red|quote"
            })
    void aBadLineIsRefusedWithOneMessage(String test) throws IOException {
        String[] parts = test.split("\\|", -1);
        List<String> lines = Local.messy(1500, 5);
        lines.add(Integer.parseInt(parts[0]), parts[1]);
        assertRefused(file("bad.csv", lines), "--weight w", parts[2]);
    }

    @Test
    void mistakesInTheCommandAreRefused() throws IOException {
        Path file = file("small.csv", Local.messy(50, 6));
        assertRefused(folder.resolve("absent.csv"), "", "no such file");
        assertRefused(file("header.csv", List.of("a,class")), "", "a header but no rows");
        assertRefused(file, "--psi nonesuch", "nonesuch");
        assertRefused(file, "--ignore colur", "did you mean 'colour'");
        assertRefused(file, "--weight colour", "--weight needs numbers");
        assertRefused(file, "--out " + file, "would replace an input");
        assertRefused(file, "--out-url " + file.toUri(), "would replace the input");
    }
}
