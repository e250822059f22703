package org.tubes.shell;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import org.tubes.api.Options;

/**
 * Where a command runs.
 *
 * @param terminal whether a person is watching {@code err}
 * @param state what lasts from one command to the next
 */
public record Session(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean terminal,
        Path directory,
        Map<String, Object> state) {
    /** The launch script sets this system property when stderr is a terminal, which Java cannot tell. */
    public static final String TERMINAL = "tubes.terminal";

    private static final String DEFAULTS = "tubes.defaults";

    /** The key in {@link #state} that a console sets. */
    public static final String CONSOLE = "tubes.console";

    public boolean console() {
        return state.containsKey(CONSOLE);
    }

    /** The training options that {@code use} has set. */
    public Options defaults() {
        return state.get(DEFAULTS) instanceof Options options ? options : Options.NONE;
    }

    public void print(Result result) throws IOException {
        Call.print(result, out);
    }

    public void use(Options defaults) {
        state.put(DEFAULTS, defaults);
    }
}
