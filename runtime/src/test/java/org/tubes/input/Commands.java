package org.tubes.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import org.tubes.api.Tubes;
import org.tubes.shell.Session;
import org.tubes.shell.Shell;

/** The outcome of a command, run in this JVM with every bundle on the class path. */
record Commands(int exit, String out, String err) {
    static final Tubes TUBES = Tubes.create();
    static final Path RESOURCES = Path.of("src/test/resources/input").toAbsolutePath();

    static Commands run(Path folder, List<String> words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream errors = new PrintStream(err, true, StandardCharsets.UTF_8);
        int exit = new Shell(TUBES)
                .run(
                        List.copyOf(words),
                        new Session(InputStream.nullInputStream(), out, errors, false, folder, new HashMap<>()));
        return new Commands(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The output of a command that must succeed. */
    static String output(Path folder, String... words) {
        Commands outcome = run(folder, List.of(words));
        assertEquals(0, outcome.exit, outcome.err);
        return outcome.out;
    }
}
