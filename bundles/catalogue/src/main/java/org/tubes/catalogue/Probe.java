package org.tubes.catalogue;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Builder;
import org.tubes.api.Exporter;
import org.tubes.api.Plugin;

/** Asks a new plug-in what every command will ask it, so that a broken one cannot break commands that do not use it. */
final class Probe {
    private Probe() {}

    /** What is wrong with it, or null. */
    static @Nullable String fault(Plugin plugin) {
        try {
            Objects.requireNonNull(plugin.description(), "description() is null");
            whole(plugin.parameters());
            if (plugin instanceof Builder builder) {
                whole(builder.options());
            }
            if (plugin instanceof Exporter exporter) {
                whole(exporter.options());
            }
            return plugin.name().isBlank() ? "its name is empty" : null;
        } catch (RuntimeException | LinkageError | AssertionError e) {
            return e.toString();
        }
    }

    private static void whole(List<?> list) {
        for (Object element : list) {
            Objects.requireNonNull(element, "a list holds null");
        }
    }
}
