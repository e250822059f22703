package org.tubes.readers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Workers;
import org.tubes.model.Column;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.cells.Intake;
import org.tubes.readers.layout.Header;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Draft;
import org.tubes.readers.types.Habits;
import org.tubes.readers.types.Typing;
import org.tubes.support.ColumnNames;

/** Collects all of a file's rows into a table that is typed by its cells. */
final class WholeTable implements Intake.Target {
    private final String file;
    private final Options options;
    private final Workers workers;
    private final List<ColumnBuilder> builders = new ArrayList<>();
    private Set<Integer> unnamed = Set.of();
    private List<String> index = List.of();
    private Habits habits;
    private int rows;

    WholeTable(String file, Options options, Workers workers) {
        this.file = file;
        this.options = options;
        this.workers = workers;
        habits = new Habits(file, "line", options, '\0');
    }

    @Override
    public List<String> expected() {
        return options.get(Option.LABEL).stream().toList();
    }

    @Override
    public int[] begin(Header header, char separator) {
        habits = new Habits(file, "line", options, separator);
        unnamed = header.unnamed();
        Typing typing = new Typing(new ColumnNames(file, header.names()), options, habits);
        for (Field field : header.columns()) {
            Draft draft = typing.draft(field.name(), header.typed() ? field.type() : null);
            builders.add(new ColumnBuilder(file, draft, builders.size()));
        }
        index = header.index().stream().filter(name -> !mentioned(name)).toList();
        return IntStream.range(0, header.width()).toArray();
    }

    /** Whether some option names a column, alone, in a list or in a condition. */
    private boolean mentioned(String column) {
        return options.given().values().stream()
                .flatMap(List::stream)
                .flatMap(value -> Stream.concat(Stream.of(value), Stream.of(value.split("[,=<>!]", -1))))
                .anyMatch(part -> ColumnNames.key(part).equals(ColumnNames.key(column)));
    }

    @Override
    public void take(List<Batch> round, int more) {
        if (more > Integer.MAX_VALUE / 2 - rows) {
            throw new InputException(file + " has more than a billion rows, which is the limit; train on a sample");
        }
        rows += more;
        forEachColumn(workers, builders.size(), column -> builders.get(column).add(round, more));
    }

    /** Runs a task for each column. Of several mistakes it reports the leftmost, whatever the threads did. */
    static void forEachColumn(Workers workers, int columns, IntConsumer task) {
        ConcurrentSkipListMap<Integer, InputException> failures = new ConcurrentSkipListMap<>();
        workers.forEach(columns, column -> {
            try {
                task.accept(column);
            } catch (InputException e) {
                failures.put(column, e);
            }
        });
        if (!failures.isEmpty()) {
            throw failures.firstEntry().getValue();
        }
    }

    Table table(Listener listener) {
        // Starting a thread takes longer than typing a small table.
        Workers used = (long) rows * builders.size() < 100_000 ? Workers.CALLER : workers;
        List<Converter> converters = new ArrayList<>();
        for (Optional<Converter> guessed :
                used.map(builders.size(), i -> builders.get(i).guess())) {
            guessed.ifPresent(converters::add);
        }
        habits.learnFrom(converters);
        Column[] built = new Column[builders.size()];
        forEachColumn(used, built.length, i -> built[i] = builders.get(i).build());
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < built.length; i++) {
            String name = built[i].name();
            if (index.contains(name)) {
                String keeper = name + "=" + built[i].type().name().toLowerCase(Locale.ROOT);
                listener.note(file + ": left out column " + ColumnNames.quoted(name)
                        + ", which is the data frame's index; --type " + ColumnNames.quoted(keeper) + " keeps it");
                continue;
            }
            builders.get(i).draft().note().ifPresent(listener::note);
            if (!(unnamed.contains(i)
                    && built[i] instanceof TextColumn text
                    && text.values().isEmpty())) {
                columns.add(built[i]);
            }
        }
        return new Table(file, rows, columns);
    }
}
