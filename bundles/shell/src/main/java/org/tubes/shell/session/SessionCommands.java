package org.tubes.shell.session;

import java.util.List;
import org.tubes.shell.Command;

/** The commands about the installation and the session. */
public final class SessionCommands {
    private SessionCommands() {}

    public static List<Command> all() {
        return List.of(new StrategiesCommand(), new UseCommand());
    }
}
