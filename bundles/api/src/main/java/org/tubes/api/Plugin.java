package org.tubes.api;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Something chosen by name. Register it as an OSGi service of its own interface or, on a class path, list it for
 * {@link java.util.ServiceLoader}. It must be safe to call from several threads.
 */
@ConsumerType
public interface Plugin {
    String name();

    /** One line for the {@code strategies} command. */
    default String description() {
        return "";
    }

    default List<Parameter> parameters() {
        return List.of();
    }
}
