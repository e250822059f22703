package org.tubes.api;

/** A plug-in threw, gave an invalid result, or was removed during a run. The message names it and gives the cause. */
public final class PluginException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public PluginException(String message) {
        super(message);
    }

    public PluginException(String message, Throwable cause) {
        super(message, cause);
    }
}
