package org.tubes.shell.paper;

import java.util.List;
import org.tubes.shell.Command;

/** The commands that follow the paper step by step. */
public final class PaperCommands {
    private PaperCommands() {}

    public static List<Command> all() {
        return List.of(new TubeCommand(), new DistanceCommand(), new IterateCommand());
    }
}
