package org.tubes.shell.export;

import java.util.List;
import org.tubes.shell.Command;

/** The commands that write a model in another form. */
public final class ExportCommands {
    private ExportCommands() {}

    public static List<Command> all() {
        return List.of(new ExportCommand());
    }
}
