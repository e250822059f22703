package org.tubes.api;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import org.tubes.model.Model;
import org.tubes.model.Table;

/** Writes a model in another form, chosen by {@code export --to}. */
@ConsumerType
public interface Exporter extends Plugin {
    /** The options that it honours, which then appear on the command line. */
    default List<Option<?>> options() {
        return List.of();
    }

    /** Writes the model; {@code labelled}, if given, has the model's fields and its label, for figures. */
    void export(Model model, Optional<Table> labelled, Options options, Appendable out) throws IOException;
}
