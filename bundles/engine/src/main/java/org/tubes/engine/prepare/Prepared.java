package org.tubes.engine.prepare;

import static org.tubes.support.ColumnNames.quoted;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tubes.api.Block;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Workers;
import org.tubes.evaluation.ClassNames;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.support.ColumnNames;
import org.tubes.support.LocalTrainingSet;

/**
 * A table made ready for training.
 *
 * @param label the label column's name as the table spells it
 */
public record Prepared(String label, LocalTrainingSet data) {
    /** Below this many cells, waking a thread costs more than it saves. */
    private static final int PARALLEL_CELLS = 1 << 18;

    private static final int NAMED = 12;

    /** Honours {@code --label}, {@code --ignore}, {@code --weight} and {@code --count}. */
    public static Prepared of(Table table, Options options, Workers workers, Listener listener) {
        ColumnNames names = ColumnNames.of(table);
        Labelled rows = Labelled.of(table, options, listener);
        Table usable = rows.usable(table);
        Set<String> left = new HashSet<>(names.listed(options, Option.IGNORE));
        left.addAll(rows.columns());
        String label = rows.label();
        Codes labels = rows.labels();
        int count = rows.classes().size();

        List<Column> candidates =
                usable.columns().stream().filter(c -> !left.contains(c.name())).toList();
        Set<String> kept = kept(options, names, candidates);
        List<Optional<Feature>> made = ((long) usable.rows() * candidates.size() < PARALLEL_CELLS
                        ? Workers.CALLER
                        : workers)
                .map(
                        candidates.size(),
                        i -> Feature.of(
                                candidates.get(i),
                                labels,
                                count,
                                kept.contains(candidates.get(i).name())));
        List<Field> fields = new ArrayList<>();
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < made.size(); i++) {
            Column column = candidates.get(i);
            if (made.get(i).isPresent()) {
                fields.add(made.get(i).get().field());
                columns.add(made.get(i).get().column());
            } else {
                listener.note(Identifiers.note(table.name(), column.name(), column.type() == ColumnType.NUMBER));
            }
        }
        if (fields.isEmpty()) {
            throw new InputException(table.name() + " has no column to learn " + quoted(label) + " from; add one");
        }
        Block whole = new Block(new Table(table.name(), usable.rows(), columns), labels, rows.weights(), rows.counts(), 0);
        return new Prepared(label, new LocalTrainingSet(fields, rows.classes(), whole, workers));
    }

    /**
     * The rows that training would take, with a model's columns, and its classes in its order.
     *
     * @param conformed the same rows as {@code table}, read as the model's fields
     * @throws InputException unless the table has rows of each of the model's classes, and no others
     */
    public static Prepared against(
            Model model, Table table, Table conformed, Options options, Workers workers, Listener listener) {
        Labelled rows = Labelled.of(table, options, listener);
        Table features = rows.usable(conformed);
        int[] own = ownClasses(model, rows.classes(), table.name());
        Codes labels = Codes.of(features.rows(), own.length, row -> own[rows.labels().get(row)]);
        List<Field> fields = model.fields().stream()
                .map(field -> features.column(field.name()) instanceof TextColumn text
                        ? new Field(field.name(), field.type(), text.values(), field.exactCase())
                        : field)
                .toList();
        Block whole = new Block(features, labels, rows.weights(), rows.counts(), 0);
        return new Prepared(model.label(), new LocalTrainingSet(fields, model.classes(), whole, workers));
    }

    /** For each of the table's classes, its index in the model. */
    private static int[] ownClasses(Model model, List<String> found, String table) {
        ClassNames names = new ClassNames();
        int classes = names.ofModel(model.classes()).length;
        int[] own = Arrays.copyOfRange(names.ofCodes(TextColumn.of(model.label(), found)), 1, found.size() + 1);
        if (IntStream.of(own).distinct().count() != classes || IntStream.of(own).anyMatch(c -> c < 0 || c >= classes)) {
            throw new InputException(table + " has the classes " + some(found) + ", and the model has "
                    + some(model.classes()) + "; refit needs rows of each of the model's, and no others");
        }
        return own;
    }

    private static String some(List<String> names) {
        return names.stream().limit(NAMED).map(ColumnNames::quoted).collect(Collectors.joining(", "))
                + (names.size() > NAMED ? " and " + (names.size() - NAMED) + " more" : "");
    }

    /** The columns that stay even if they look like identifiers, since an option names them or there is no other. */
    public static Set<String> kept(Options options, ColumnNames names, List<Column> candidates) {
        Set<String> kept = new HashSet<>(names.listed(options, Option.REQUIRE_COLUMN));
        kept.addAll(names.types(options).keySet());
        List<String> conditions = new ArrayList<>(options.all(Option.REQUIRE));
        conditions.addAll(options.all(Option.DIRECTION));
        for (Column column : candidates) {
            if ((candidates.size() == 1 && column.type() == ColumnType.NUMBER)
                    || conditions.stream().anyMatch(text -> names(text, column.name()))) {
                kept.add(column.name());
            }
        }
        return kept;
    }

    private static boolean names(String condition, String column) {
        return condition.startsWith(column)
                && condition.length() > column.length()
                && " <>=!".indexOf(condition.charAt(column.length())) >= 0;
    }
}
