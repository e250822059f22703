package org.tubes.shell.evaluation;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Trainer;
import org.tubes.api.Tubes;
import org.tubes.evaluation.Folds;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/** How rows are dealt into folds. */
record Splitting(String label, int folds, int repeats, boolean byRow, Optional<String> group, long seed) {
    private static final Option<Integer> FOLDS = Option.count("folds", 2, "The number of folds (default: 5).");
    private static final Option<Boolean> BY_ROW =
            Option.flag("fold-by-row", "Put row i, from 0, in fold i mod k, not in a random one.");
    private static final Option<String> GROUP =
            Option.text("group", "COLUMN", Option.Arity.ONE, "Keep rows with one value of this column in one fold.");
    private static final int MOST_REPEATS = 1000;

    static List<Option<?>> options(int defaultRepeats) {
        return List.of(FOLDS, repeats(defaultRepeats), BY_ROW, GROUP);
    }

    static Splitting of(Options given, int defaultRepeats) {
        boolean byRow = given.get(BY_ROW).orElse(false);
        int repeats = given.get(repeats(defaultRepeats)).orElse(byRow ? 1 : defaultRepeats);
        if (byRow && (repeats > 1 || given.has(GROUP))) {
            throw new InputException("--fold-by-row fixes the folds, so it cannot be used with --"
                    + (repeats > 1 ? "repeats" : "group") + "; leave one out");
        }
        if (repeats > MOST_REPEATS) {
            throw new InputException("--repeats must be at most " + MOST_REPEATS + ", not " + repeats);
        }
        return new Splitting(
                given.get(Option.LABEL)
                        .orElseThrow(() -> new InputException("name the column to predict with --label COLUMN")),
                given.get(FOLDS).orElse(5),
                repeats,
                byRow,
                given.get(GROUP),
                given.get(Option.SEED).orElse(1L));
    }

    /** Checks the options and resolves their strategies, once for all folds. The groups' names are no feature. */
    Trainer trainer(Tubes tubes, Options options) {
        if (group.isPresent() && options.has(Option.MAX_ERROR)) {
            throw new InputException("--max-error cannot be used with --group: its bound is for independent rows."
                    + " Keep one row of each group, or leave one option out");
        }
        return tubes.trainer(
                group.map(column -> options.with(Option.IGNORE, column)).orElse(options));
    }

    /** The folds of the next repeat. */
    Folds deal(Table table, Random random) {
        TextColumn labels = LabelledRows.column(table, label, "--label");
        Optional<TextColumn> groups = group.map(name -> LabelledRows.column(table, name, "--group"));
        if (groups.filter(column -> column.name().equals(labels.name())).isPresent()) {
            throw new InputException("--group and --label name the same column, '" + label + "'");
        }
        if (folds <= table.rows()) {
            Folds dealt = byRow
                    ? Folds.byRow(labels, folds)
                    : groups.map(column -> Folds.grouped(labels, column, folds, random))
                            .orElseGet(() -> Folds.stratified(labels, folds, random));
            if (!dealt.anyEmpty()) {
                return dealt;
            }
        }
        throw new InputException(table.name() + " has too few " + (group.isPresent() ? "groups" : "labelled rows")
                + " to fill " + folds + " folds; lower --folds");
    }

    String text() {
        return folds
                + (byRow ? " folds by row" : group.map(g -> " folds by " + g).orElse(" stratified folds"))
                + (repeats > 1 ? ", " + repeats + " times" : "");
    }

    private static Option<Integer> repeats(int usual) {
        return Option.count("repeats", 1, "How many times to deal the folds (default: " + usual + ").");
    }
}
