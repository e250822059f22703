package org.tubes.api;

import org.osgi.annotation.versioning.ConsumerType;

/** Hears what is not part of a result. It may be called from any thread. */
@ConsumerType
public interface Listener {
    Listener SILENT = text -> {};

    /** Something that the user should know, such as rows that were skipped. */
    void note(String text);

    /** What is going on now; each call replaces the last. */
    default void progress(String text) {}
}
