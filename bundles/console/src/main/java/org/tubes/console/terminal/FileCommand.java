package org.tubes.console.terminal;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.felix.gogo.jline.Posix;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.tubes.console.Words;
import org.tubes.model.InputException;

/** One of Gogo's commands on files. By itself it would take the matches of a pattern for one name. */
record FileCommand(Posix posix, String name) implements Function {
    @Override
    public @Nullable Object execute(CommandSession gogo, List<Object> arguments) {
        List<String> words = new ArrayList<>(List.of(name));
        for (Object argument : Words.of(arguments)) {
            String word = argument.toString();
            // Gogo's ls passes over a missing file in silence.
            if (name.equals("ls")
                    && !word.startsWith("-")
                    && Files.notExists(gogo.currentDir().resolve(word))) {
                throw new InputException("there is no file or folder '" + word + "'");
            }
            words.add(word);
        }
        posix._main(gogo, words.toArray(String[]::new));
        return null;
    }
}
