package org.tubes.console.terminal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.tubes.console.Streams;
import org.tubes.shell.Shell;

/** The console on a terminal: editing, history, completion and Ctrl-C. */
final class Prompt {
    /** The session variables in which Gogo's own commands look for these. */
    static final String TERMINAL = ".terminal";

    private static final String READER = ".reader";

    private final Interpreter interpreter;
    private final Shell shell;
    private final Streams streams;

    Prompt(Interpreter interpreter, Shell shell, Streams streams) {
        this.interpreter = interpreter;
        this.shell = shell;
        this.streams = streams;
    }

    int run() throws IOException {
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .encoding(StandardCharsets.UTF_8)
                .build()) {
            terminal.handle(Terminal.Signal.INT, signal -> interpreter.interrupt());
            LineReader reader = reader(terminal);
            interpreter.session().put(TERMINAL, terminal);
            interpreter.session().put(READER, reader);
            streams.err().println("Tubes console. 'help' lists the commands, Tab completes, Ctrl-D leaves.");
            while (interpreter.exitCode().isEmpty()) {
                try {
                    interpreter
                            .run(reader.readLine("tubes> "), true)
                            .ifPresent(failure -> failure.report(streams.err()));
                } catch (UserInterruptException e) {
                    // Ctrl-C at the prompt only drops the line.
                } catch (EndOfFileException e) {
                    break;
                }
            }
            return interpreter.exitCode().orElse(0);
        }
    }

    private LineReader reader(Terminal terminal) {
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new LineParser())
                .completer(new Completion(shell, interpreter))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.AUTO_FRESH_LINE, true)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "     > ");
        Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
        if (Files.isWritable(home)) {
            builder.variable(LineReader.HISTORY_FILE, home.resolve(".tubes_history"));
        }
        return builder.build();
    }

    /** Splits a line for completion, where a word also starts after a bracket. */
    private static final class LineParser extends DefaultParser {
        @Override
        public ParsedLine parse(String line, int cursor, ParseContext context) {
            if (context == ParseContext.ACCEPT_LINE && Lines.unfinished(line)) {
                throw new EOFError(-1, -1, "unfinished statement");
            }
            return super.parse(line, cursor, context);
        }

        @Override
        public boolean isDelimiterChar(CharSequence line, int at) {
            return super.isDelimiterChar(line, at) || "(){};|".indexOf(line.charAt(at)) >= 0;
        }
    }
}
