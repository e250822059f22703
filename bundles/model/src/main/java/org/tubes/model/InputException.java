package org.tubes.model;

import java.util.List;
import java.util.stream.Collectors;

/** A mistake in the input or the options. Its message says what is wrong, where, and what to do next. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int NAMES_SHOWN = 12;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The first few names, quoted, for a message. */
    public static String some(List<String> names) {
        return names.stream().limit(NAMES_SHOWN).collect(Collectors.joining("', '", "'", "'"))
                + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "");
    }
}
