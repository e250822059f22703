package org.tubes.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Runs the built {@code bin/tubes} in a folder of the test's, which is also its home and holds its plug-ins. */
final class Installation {
    static final Path HOME = Path.of(System.getProperty("tubes.home"));
    static final Path CHECKOUT = Path.of(System.getProperty("tubes.checkout"));
    static final int PATIENCE_SECONDS = 90;

    private final Path folder;

    record Outcome(int code, String out, String err) {
        /** The output of a run that must have succeeded. */
        String ok() {
            assertEquals(0, code, err);
            return out;
        }

        /** The message of a run that must have failed with this code and one line. */
        String failed(int expected) {
            assertEquals(expected, code, err);
            assertEquals(1, err.lines().count(), err);
            return err;
        }
    }

    Installation(Path folder) throws IOException {
        this.folder = folder;
        Files.createDirectories(plugins());
        Files.createDirectories(folder.resolve("tmp"));
    }

    Path plugins() {
        return folder.resolve("plugins");
    }

    ProcessBuilder command(String... words) {
        List<String> line = new ArrayList<>(List.of(HOME.resolve("bin/tubes").toString()));
        line.addAll(List.of(words));
        ProcessBuilder builder = new ProcessBuilder(line).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("JAVA_OPTS", "-Xmx256m -XX:TieredStopAtLevel=1");
        builder.environment().put("TUBES_PLUGINS", plugins().toString());
        builder.environment().put("TMPDIR", folder.resolve("tmp").toString());
        builder.environment().put("HOME", folder.toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }

    Outcome run(String... words) throws IOException, InterruptedException {
        return run(command(words), "");
    }

    Outcome script(String text) throws IOException, InterruptedException {
        return run(command("run", "-"), text);
    }

    Outcome run(ProcessBuilder builder, String stdin) throws IOException, InterruptedException {
        Path in = Files.writeString(folder.resolve(".in"), stdin);
        Path out = Files.writeString(folder.resolve(".out"), "");
        Path err = folder.resolve(".err");
        if (builder.redirectOutput() == ProcessBuilder.Redirect.PIPE) {
            builder.redirectOutput(out.toFile());
        }
        Process process =
                builder.redirectInput(in.toFile()).redirectError(err.toFile()).start();
        return new Outcome(await(process), Files.readString(out), Files.readString(err));
    }

    static int await(Process process) throws InterruptedException {
        try {
            assertTrue(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS), "it did not end");
            return process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Writes invented rows whose class {@code y} is, but for some noise, "at least 3 of a to e". */
    void table(String name, int rows) throws IOException {
        Random random = new Random(7);
        StringBuilder csv = new StringBuilder("a,b,c,d,e,f,g,h,y\n");
        for (int row = 0; row < rows; row++) {
            int bits = random.nextInt(256);
            for (int column = 0; column < 8; column++) {
                csv.append((bits >> column & 1) == 1 ? "on," : "off,");
            }
            csv.append(Integer.bitCount(bits & 31) >= 3 != (random.nextInt(12) == 0) ? "yes\n" : "no\n");
        }
        Files.writeString(folder.resolve(name), csv);
    }

    static void assertHas(String part, String text) {
        assertTrue(text.contains(part), () -> "no '" + part + "' in:\n" + text);
    }
}
