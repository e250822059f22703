package org.tubes.engine.prepare;

import static org.tubes.api.ColumnNames.quoted;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Block;
import org.tubes.api.ColumnNames;
import org.tubes.api.Listener;
import org.tubes.api.LocalTrainingSet;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.api.Workers;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.Numbers;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/**
 * A table made ready for training.
 *
 * @param label the label column's name as the table spells it
 */
public record Prepared(String label, LocalTrainingSet data) {
    /** Below this many cells, waking a thread costs more than it saves. */
    private static final int PARALLEL_CELLS = 1 << 18;

    /** Between this and its inverse, sums and products of weights stay far from the ends of a double. */
    private static final double HEAVIEST = 1e30;

    /** Keeps a scaled weight above 0. */
    private static final double LIGHTEST = 1e-300;

    /** Honours {@code --label}, {@code --ignore} and {@code --weight}. */
    public static Prepared of(Table table, Options options, Workers workers, Listener listener) {
        ColumnNames names = ColumnNames.of(table);
        String label = names.require(
                options.get(Option.LABEL)
                        .orElseThrow(() -> new InputException("name the column to predict with --label COLUMN")),
                "--label");
        Optional<String> weight = options.get(Option.WEIGHT).map(name -> names.require(name, "--weight"));
        if (weight.filter(label::equals).isPresent()) {
            throw new InputException("--weight and --label both name " + quoted(label) + "; weigh by another column");
        }
        if (table.rows() == 0) {
            throw new InputException(table.name() + " has a header but no rows, so there is nothing to learn from");
        }
        Set<String> left = new HashSet<>(names.listed(options, Option.IGNORE));
        left.add(label);
        weight.ifPresent(left::add);

        Table usable = usableRows(table, label, weight.orElse(null), listener);
        TextColumn spelled = usable.column(label).asText();
        Classes classes = new Classes(table.name(), label, spelled.values(), Feature.counts(spelled), listener);
        int count = classes.names().size();
        Codes labels =
                Codes.of(usable.rows(), count, row -> classes.of(spelled.codes().get(row) - 1));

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
        NumberColumn weights =
                weight.isPresent() ? summable(table.name(), weights(usable, weight.get()), listener) : null;
        Block whole = new Block(new Table(table.name(), usable.rows(), columns), labels, weights, 0);
        return new Prepared(label, new LocalTrainingSet(fields, classes.names(), whole, workers));
    }

    /** The columns that stay even if they look like identifiers, since an option names them or there is no other. */
    public static Set<String> kept(Options options, ColumnNames names, List<Column> candidates) {
        Set<String> kept = new HashSet<>(names.listed(options, Option.REQUIRE_COLUMN));
        kept.addAll(Reading.types(options, names).keySet());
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

    /** Without the rows that have no class or weigh nothing; the table itself if there are none. */
    private static Table usableRows(Table table, String label, @Nullable String weight, Listener listener) {
        TextColumn classes = table.column(label).asText();
        boolean[] blank = new boolean[classes.values().size() + 1];
        for (int code = 0; code < blank.length; code++) {
            blank[code] = code == 0 || classes.values().get(code - 1).isBlank();
        }
        NumberColumn weights = weight == null ? null : weights(table, weight);
        int unlabelled = 0;
        int weightless = 0;
        for (int row = 0; row < table.rows(); row++) {
            if (blank[classes.codes().get(row)]) {
                unlabelled++;
            } else if (weights != null && weightless(table.name(), weights, row)) {
                weightless++;
            }
        }
        if (unlabelled > 0) {
            listener.note(table.name() + ": skipped " + rows(unlabelled) + " with no class in column " + quoted(label));
        }
        if (weightless > 0) {
            listener.note(table.name() + ": skipped " + rows(weightless) + " of weight 0");
        }
        return unlabelled + weightless == 0
                ? table
                : table.select(IntStream.range(0, table.rows())
                        .filter(row -> !blank[classes.codes().get(row)] && (weights == null || weights.get(row) > 0))
                        .toArray());
    }

    private static NumberColumn weights(Table table, String name) {
        if (table.column(name) instanceof NumberColumn weights && weights.type() == ColumnType.NUMBER) {
            return weights;
        }
        throw new InputException(
                table.name() + ": --weight needs numbers, which column " + quoted(name) + " does not hold");
    }

    /** The weights, as shares of the largest if that is extreme. */
    private static NumberColumn summable(String table, NumberColumn weights, Listener listener) {
        double largest = IntStream.range(0, weights.size())
                .mapToDouble(weights::get)
                .max()
                .orElse(1);
        if (largest <= HEAVIEST && largest >= 1 / HEAVIEST) {
            return weights;
        }
        listener.note(table + ": divided the weights in column " + quoted(weights.name()) + " by the largest, "
                + Numbers.text(largest) + ", so that they can be added up");
        return NumberColumn.of(
                weights.name(),
                ColumnType.NUMBER,
                IntStream.range(0, weights.size())
                        .mapToDouble(row -> Math.max(LIGHTEST, weights.get(row) / largest))
                        .toArray());
    }

    private static boolean weightless(String table, NumberColumn weights, int row) {
        double weight = weights.get(row);
        if (weight >= 0) {
            return weight == 0;
        }
        throw new InputException(table + ", row " + (row + 1) + " of the data, column " + quoted(weights.name())
                + ": the weight is " + (Double.isNaN(weight) ? "missing" : Numbers.text(weight))
                + "; give every row a weight of 0 or more");
    }

    private static String rows(int count) {
        return count + (count == 1 ? " row" : " rows");
    }
}
