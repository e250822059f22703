package org.tubes.shell.evaluation;

import java.util.List;
import org.tubes.shell.Command;

/** The commands that measure models. */
public final class EvaluationCommands {
    private EvaluationCommands() {}

    public static List<Command> all() {
        return List.of(
                new TestCommand(), new CvCommand(), new CompareCommand(), new DriftCommand(), new CertifyCommand());
    }
}
