package org.tubes.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tubes.api.Tubes;
import org.tubes.model.InputException;
import org.tubes.shell.Result;
import org.tubes.shell.Session;
import org.tubes.shell.Shell;

/** The console's commands on the worked example of docs/paper.md. */
class StepByStepTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath();
    private static final String TINY = "examples/paper/tiny.csv";

    private final Shell shell = new Shell(Tubes.create());
    private final Session session = new Session(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            System.err,
            false,
            ROOT,
            new HashMap<>(Map.of(Session.CONSOLE, true)));

    @Test
    void theDocsShowWhatTheCommandsPrint() throws IOException {
        String docs = Files.readString(ROOT.resolve("docs/paper.md"));
        Result first = call("tube", TINY, "--label", "class", "--row", "1", "--gamma", "3");
        Result second = call("iterate", first, "--gamma", "3");
        for (Result result : List.of(first, call("distance", first, "4"), second)) {
            assertTrue(docs.contains(text(result)), text(result));
        }
        assertEquals(second.value(), call("iterate", second, "--gamma", "3").value());
    }

    @Test
    void aTubeByHandMeasuresDistancesInItsOwnFeatures() throws IOException {
        Result tube = call("tube", TINY, "--label", "class", "--class", "B", "--item", "x3 = 1", "--item", "x5 = 0");
        assertTrue(text(tube).endsWith("Holds 3 rows: 3 B; q = 0.\n"), text(tube));
        assertEquals(2, call("distance", tube, "2").value());
        assertEquals(1, call("distance", tube, "2", "3").value());
    }

    @Test
    void mistakesAreInputErrors() throws IOException {
        Result noneOfItsClass =
                call("tube", TINY, "--label", "class", "--class", "B", "--item", "x1 = 1", "--item", "x2 = 1");
        assertThrows(InputException.class, () -> call("iterate", noneOfItsClass));
        assertThrows(InputException.class, () -> call("iterate", "t"));
        assertThrows(InputException.class, () -> call("distance", noneOfItsClass, "13"));
        assertThrows(InputException.class, () -> call("tube", TINY, "--label", "class"));
        assertThrows(InputException.class, () -> call("tube", TINY, "--label", "class", "--row", "1", "--gamma", "6"));
        assertThrows(InputException.class, () -> call("tube", TINY, "--label", "class", "--row", "1", "--radius", "6"));
    }

    private Result call(String command, Object... arguments) throws IOException {
        return shell.call(shell.command(command, true), List.of(arguments), session);
    }

    private static String text(Result result) throws IOException {
        StringWriter out = new StringWriter();
        result.print(out);
        return out.toString();
    }
}
