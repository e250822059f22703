package org.tubes.shell;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tubes.api.Option;
import org.tubes.api.Tubes;
import org.tubes.model.InputException;
import org.tubes.shell.data.DataCommands;
import org.tubes.shell.evaluation.EvaluationCommands;
import org.tubes.shell.export.ExportCommands;
import org.tubes.shell.model.ModelCommands;
import org.tubes.shell.paper.PaperCommands;
import org.tubes.shell.session.SessionCommands;

/** Finds a command and runs it. */
@Component(service = Shell.class)
public final class Shell {
    private final Tubes tubes;
    private final List<Command> commands = new ArrayList<>();

    @Activate
    public Shell(@Reference Tubes tubes) {
        this(tubes, ModelCommands.all());
        commands.addAll(EvaluationCommands.all());
        commands.addAll(ExportCommands.all());
        commands.addAll(DataCommands.all());
        commands.addAll(SessionCommands.all());
        commands.addAll(PaperCommands.all());
    }

    Shell(Tubes tubes, List<Command> commands) {
        this.tubes = tubes;
        this.commands.addAll(commands);
    }

    public Tubes tubes() {
        return tubes;
    }

    public List<Command> commands() {
        return List.copyOf(commands);
    }

    /** The command of this name, or an {@link InputException} that lists those of the console or of one-shot runs. */
    public Command command(String name, boolean console) {
        for (Command command : commands) {
            if (command.name().equals(name)) {
                return command;
            }
        }
        List<String> known = commands.stream()
                .filter(command -> console || !command.consoleOnly())
                .map(Command::name)
                .toList();
        throw new InputException("unknown command '" + name + "'; choose from " + String.join(", ", known)
                + (console ? ", or see 'help'" : ", run"));
    }

    /** Runs one command line, prints its result or its failure, and returns the exit code. */
    public int run(List<String> words, Session session) {
        try {
            session.print(oneShot(words, session));
            return 0;
        } catch (IOException | RuntimeException | Error e) {
            return Failure.of(e).report(session.err());
        }
    }

    /** Runs a command on arguments that are texts or the values of variables. */
    public Result call(Command command, List<?> arguments, Session session) throws IOException {
        int end = arguments.indexOf("--");
        List<?> beforeEnd = end < 0 ? arguments : arguments.subList(0, end);
        if (beforeEnd.contains("--help") || beforeEnd.contains("-h")) {
            return Help.of(command, tubes, session.console());
        }
        List<Option<?>> options = command.options(tubes);
        Syntax.Parsed parsed = new Syntax(command.operands(), options).parse(arguments);
        if (options.contains(Option.LABEL) && !command.operands().contains("MODEL")) {
            parsed = parsed.overDefaults();
        }
        try (Progress progress = new Progress(session.err(), session.terminal())) {
            Call call = new Call(tubes, session, progress, parsed);
            OutputGuard.check(call, options);
            return command.run(call);
        }
    }

    private Result oneShot(List<String> words, Session session) throws IOException {
        String name = words.isEmpty() ? "help" : words.get(0);
        if (List.of("help", "--help", "-h").contains(name)) {
            return words.size() > 1 ? Help.of(command(words.get(1), false), tubes, false) : Help.oneShot(commands);
        }
        Command command = command(name, false);
        if (command.consoleOnly() && !words.contains("--help")) {
            throw new InputException(name + " works only in the console or a script; start tubes with no arguments");
        }
        return call(command, words.subList(1, words.size()), session);
    }
}
