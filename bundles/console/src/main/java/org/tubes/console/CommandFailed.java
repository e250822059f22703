package org.tubes.console;

import org.tubes.shell.Failure;

/** A failure on its way through Gogo. It has no stack and no cause, which could keep a plug-in's classes alive. */
public final class CommandFailed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int code;
    private final boolean unread;

    public CommandFailed(Failure failure) {
        this(failure, false);
    }

    CommandFailed(Failure failure, boolean unread) {
        super(failure.message(), null, false, false);
        code = failure.code();
        this.unread = unread;
    }

    /** Whether its redirected output was not taken, which is no fault where the next command has read enough. */
    public boolean unread() {
        return unread;
    }

    public Failure failure() {
        return new Failure(code, String.valueOf(getMessage()));
    }
}
