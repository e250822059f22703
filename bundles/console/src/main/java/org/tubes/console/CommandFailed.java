package org.tubes.console;

import org.tubes.shell.Failure;

/** A failure on its way through Gogo. It has no stack and no cause, which could keep a plug-in's classes alive. */
public final class CommandFailed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int code;

    public CommandFailed(Failure failure) {
        super(failure.message(), null, false, false);
        code = failure.code();
    }

    public Failure failure() {
        return new Failure(code, String.valueOf(getMessage()));
    }
}
