package org.tubes.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    @TempDir
    static Path folder;

    private static Commands commands;

    @BeforeAll
    static void train() throws IOException {
        commands = new Commands(folder);
        Invented invented = new Invented(2, 6);
        commands.train(invented.model(Invented.Kind.CHECKLIST, 2, 1, 3), invented.rows(300), "--method checklist");
        Files.writeString(folder.resolve("other.csv"), "a,b\n1,2\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--table t|needs --to",
                "--to pdf|html, pmml, sql",
                "--to sql --dialect access|--dialect must be",
                "--to sql --data data.csv|--data does not apply to --to sql",
                "--to html --dialect sqlite|--dialect does not apply to --to html",
                "--to html --label y|without --data",
                "--to html --data other.csv|other.csv has no column",
                "--to html --data absent.csv|absent.csv"
            })
    void keepsTheOldFileAfterAMistake(String options, String mention) throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "precious");
        Commands.Outcome outcome = commands.run(("export model.json --out old " + options).split(" "));
        assertEquals(2, outcome.code(), outcome.err());
        assertTrue(outcome.err().contains(mention), outcome.err());
        assertEquals("precious", Files.readString(old));
    }

    @Test
    void neverReplacesItsInputs() {
        for (String input : new String[] {"model.json", "data.csv"}) {
            assertEquals(
                    2,
                    commands.run(("export model.json --to html --data data.csv --out " + input).split(" "))
                            .code());
        }
    }

    @Test
    void plotsTubesWithoutAFileAndNamesAFileWithoutItsFolder() {
        String bare = commands.output("export", "model.json", "--to", "html");
        assertTrue(bare.contains("class=\"plot\""));
        assertFalse(bare.contains("Confusion matrix"));
        String path = folder.resolve("data.csv").toString();
        String measured = commands.output("export", "model.json", "--to", "html", "--data", path);
        assertTrue(measured.contains("300 labelled rows of data.csv"));
        assertFalse(measured.contains(folder.toString()));
    }

    @Test
    void keepsControlCharactersFromATerminal() throws IOException {
        Files.writeString(folder.resolve("loud.csv"), "x\u001b[1m,y\n" + "1,a\n2,b\n".repeat(30));
        commands.output("train loud.csv --label y --method checklist --out loud.json".split(" "));
        System.setProperty("tubes.interactive", "true");
        try {
            Commands.Outcome outcome = commands.run("export", "loud.json", "--to", "sql");
            assertEquals(2, outcome.code());
            assertEquals("", outcome.out());
            commands.output("export", "loud.json", "--to", "sql", "--out", "loud.sql");
            assertTrue(commands.output("export", "loud.json", "--to", "html").contains("x\\u001b[1m"));
        } finally {
            System.clearProperty("tubes.interactive");
        }
    }
}
