package org.tubes.engine.prepare;

import static org.tubes.support.ColumnNames.quoted;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tubes.support.ColumnNames;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.Codes;
import org.tubes.model.ColumnType;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.Numbers;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/**
 * The rows of a table that can be learned from, with the class, weight and count of each.
 *
 * @param columns the label's column, and those of the weights and the counts
 */
record Labelled(
        List<String> columns,
        BitSet kept,
        List<String> classes,
        Codes labels,
        @Nullable NumberColumn weights,
        @Nullable NumberColumn counts) {
    private static final double MOST_CASES = 1e9;

    /** Between this and its inverse, sums and products of weights stay far from the ends of a double. */
    private static final double HEAVIEST = 1e30;

    /** Keeps a scaled weight above 0. */
    private static final double LIGHTEST = 1e-300;

    static Labelled of(Table table, Options options, Listener listener) {
        ColumnNames names = ColumnNames.of(table);
        String label = names.require(
                options.get(Option.LABEL)
                        .orElseThrow(() -> new InputException("name the column to predict with --label COLUMN")),
                "--label");
        if (table.rows() == 0) {
            throw new InputException(table.name() + " has a header but no rows, so there is nothing to learn from");
        }
        List<String> columns = new ArrayList<>(List.of(label));
        TextColumn spelled = table.column(label).asText();
        BitSet kept = new BitSet();
        for (int row = 0; row < table.rows(); row++) {
            String cell = spelled.get(row);
            kept.set(row, cell != null && !cell.isBlank());
        }
        skipped(table, table.rows() - kept.cardinality(), " with no class in column " + quoted(label), listener);
        NumberColumn weights = amounts(table, Option.WEIGHT, options, columns, kept, listener);
        NumberColumn counts = amounts(table, Option.COUNT, options, columns, kept, listener);
        long[] cases = new long[spelled.values().size()];
        int[] rows = kept.stream().toArray();
        for (int row : rows) {
            cases[spelled.codes().get(row) - 1] += counts == null ? 1 : (long) counts.get(row);
        }
        Classes classes = new Classes(table.name(), label, spelled.values(), cases, listener);
        return new Labelled(
                columns,
                kept,
                classes.names(),
                Codes.of(rows.length, classes.names().size(), i -> classes.of(spelled.codes().get(rows[i]) - 1)),
                weights == null ? null : summable(table.name(), weights.select(rows), listener),
                counts == null ? null : counts.select(rows));
    }

    String label() {
        return columns.get(0);
    }

    Table usable(Table table) {
        return labels.size() == table.rows() ? table : table.select(kept.stream().toArray());
    }

    /** The checked column of weights or counts, if there is one. Its rows of 0 are no longer {@code kept}. */
    private static @Nullable NumberColumn amounts(
            Table table, Option<String> option, Options options, List<String> taken, BitSet kept, Listener listener) {
        String flag = "--" + option.name();
        String name = options.get(option).map(typed -> ColumnNames.of(table).require(typed, flag)).orElse(null);
        if (name == null) {
            return null;
        }
        if (taken.contains(name)) {
            throw new InputException(flag + " and " + (taken.indexOf(name) == 0 ? "--label" : "--weight") + " both name "
                    + quoted(name) + "; give each a column of its own");
        }
        taken.add(name);
        if (!(table.column(name) instanceof NumberColumn amounts && amounts.type() == ColumnType.NUMBER)) {
            throw new InputException(
                    table.name() + ": " + flag + " needs numbers, which column " + quoted(name) + " does not hold");
        }
        boolean whole = option.equals(Option.COUNT);
        int before = kept.cardinality();
        for (int row = kept.nextSetBit(0); row >= 0; row = kept.nextSetBit(row + 1)) {
            double amount = amounts.get(row);
            if (!(amount >= 0) || (whole && (amount != Math.rint(amount) || amount > MOST_CASES))) {
                throw new InputException(table.name() + ", row " + (row + 1) + " of the data, column " + quoted(name)
                        + ": the " + option.name() + " is " + (Double.isNaN(amount) ? "missing" : Numbers.text(amount))
                        + "; give every row " + (whole ? "a whole count from 0 to a billion" : "a weight of 0 or more"));
            }
            kept.set(row, amount > 0);
        }
        skipped(table, before - kept.cardinality(), " of " + option.name() + " 0", listener);
        return amounts;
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

    private static void skipped(Table table, int rows, String why, Listener listener) {
        if (rows > 0) {
            listener.note(table.name() + ": skipped " + rows + (rows == 1 ? " row" : " rows") + why);
        }
    }
}
