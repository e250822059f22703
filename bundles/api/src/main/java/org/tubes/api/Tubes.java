package org.tubes.api;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;
import org.tubes.model.Field;
import org.tubes.model.Model;
import org.tubes.model.Table;

/** Everything that the commands can do. Mistakes in the input throw {@link org.tubes.model.InputException}. */
@ProviderType
public interface Tubes {
    Catalogue catalogue();

    /** This facade, with its notes and progress going to {@code listener}. */
    Tubes reportingTo(Listener listener);

    List<Option<?>> readingOptions();

    /** The options of all installed methods. */
    List<Option<?>> trainingOptions();

    Table read(Source source, Options options);

    /** See {@link Tables#scan}. */
    void scan(Source source, List<Field> fields, List<String> verbatim, Options options, Consumer<Tables.Part> parts);

    Model train(Table table, Options options);

    /** Trains on rows that are already prepared, such as those on a cluster. */
    Model train(TrainingSet data, Options options);

    /** Prepares a model for scoring. */
    Recognizer recognizer(Model model);

    /** A verdict for each row, after matching the table's columns to the model's fields. */
    Verdicts predict(Model model, Table table);

    void save(Model model, Path file);

    Model load(Path file);
}
