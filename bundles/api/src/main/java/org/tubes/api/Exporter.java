package org.tubes.api;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ConsumerType;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/** Writes a model in another form, chosen by {@code export --to}. */
@ConsumerType
public interface Exporter extends Plugin {
    /** The options that it honours, which then appear on the command line. */
    default List<Option<?>> options() {
        return List.of();
    }

    /** Whether it has a use for labelled rows. If not, the command rejects {@code --data}. */
    default boolean takesData() {
        return false;
    }

    /** Writes the model. A mistake in the input must be thrown before anything is written. */
    void export(Model model, Optional<Labelled> data, Options options, Appendable out) throws IOException;

    /** Labelled rows with the model's verdicts on them. They can be read once. */
    @ConsumerType
    interface Labelled {
        /** What to call them, usually the name of their file. */
        String name();

        /** Gives consecutive parts on the calling thread. */
        void forEach(Consumer<Part> parts);
    }

    /** Some rows with the model's fields, their true classes, and the model's verdicts. */
    record Part(Table table, TextColumn labels, Verdicts verdicts) {}
}
