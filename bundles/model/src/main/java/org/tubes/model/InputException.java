package org.tubes.model;

/** A mistake in the input or the options. Its message says what is wrong, where, and what to do next. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
