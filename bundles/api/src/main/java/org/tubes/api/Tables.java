package org.tubes.api;

import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;
import org.tubes.model.Field;
import org.tubes.model.Table;

/** Turns files into typed tables, through the readers in a catalogue. */
@ProviderType
public interface Tables {
    /** The options that say how to read a file. */
    List<Option<?>> options(Catalogue catalogue);

    /** The whole table, typed by its cells. The column of {@link Option#LABEL} is text, spelled as in the file. */
    Table read(Source source, Options options, Catalogue catalogue, Listener listener);

    /** A table in memory, with its text typed by its cells as a file's is. Numbers and dates lose their missing codes. */
    Table read(Table table, Options options, Listener listener);

    /**
     * Streams a table in constant memory, as consecutive parts given in order on the calling thread. Each part has a
     * column for each of {@code fields}, read as training read it. Its {@code verbatim} table has the same rows,
     * and the columns named in {@code verbatim} as text spelled as in the file.
     */
    void scan(
            Source source,
            List<Field> fields,
            List<String> verbatim,
            Options options,
            Catalogue catalogue,
            Listener listener,
            Consumer<Part> parts);

    /** A table already in memory, with its columns matched to {@code fields} and converted as {@link #scan} does. */
    Table conform(Table table, List<Field> fields, Listener listener);

    /** Some consecutive rows of a file. */
    record Part(Table typed, Table verbatim) {}
}
