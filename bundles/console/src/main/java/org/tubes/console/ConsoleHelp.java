package org.tubes.console;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;

/** {@code help}, which leaves a command that is not Tubes' own to the help of those who wrote it. */
record ConsoleHelp(Function ownHelp) implements Function {
    private static final List<String> SCOPES = List.of("tubes", "gogo", "felix");

    @Override
    public @Nullable Object execute(CommandSession gogo, List<Object> arguments) throws Exception {
        Optional<String> foreign = arguments.size() == 1 && gogo.get(".commands") instanceof Collection<?> known
                ? scoped(String.valueOf(arguments.get(0)), known).filter(name -> !name.startsWith("tubes:"))
                : Optional.empty();
        if (foreign.isEmpty()) {
            return ownHelp.execute(gogo, arguments);
        }
        String name = foreign.get();
        return gogo.execute(name.startsWith("gogo:") ? name + " --help" : "felix:help " + name);
    }

    /** The command that this name means, with its scope. */
    static Optional<String> scoped(String typed, Collection<?> known) {
        return Stream.concat(
                        SCOPES.stream().map(scope -> scope + ":" + typed).filter(known::contains),
                        known.stream()
                                .map(String::valueOf)
                                .filter(name -> name.equals(typed) || name.endsWith(":" + typed))
                                .sorted())
                .findFirst();
    }
}
