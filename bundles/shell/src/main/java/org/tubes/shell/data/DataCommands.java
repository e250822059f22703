package org.tubes.shell.data;

import java.util.List;
import org.tubes.shell.Command;

/** The commands that read and describe a table. */
public final class DataCommands {
    private DataCommands() {}

    public static List<Command> all() {
        return List.of(new DescribeCommand(), new ReadCommand());
    }
}
