package org.tubes.shell.model;

import java.util.List;
import org.tubes.shell.Command;

/** The commands that learn, show and apply a model. */
public final class ModelCommands {
    private ModelCommands() {}

    public static List<Command> all() {
        return List.of(
                new TrainCommand(), new ShowCommand(), new PredictCommand(), new AdjustCommand(), new RefitCommand());
    }
}
