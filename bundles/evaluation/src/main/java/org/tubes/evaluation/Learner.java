package org.tubes.evaluation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Trainer;
import org.tubes.api.Tubes;
import org.tubes.model.Column;
import org.tubes.model.Field;
import org.tubes.model.Table;

/** One way of learning, checked before any table is read. It keeps a trainer for each number of threads asked of it. */
final class Learner {
    private final Tubes tubes;
    private final Options options;
    private final Trainer usual;
    private final Map<Integer, Trainer> trainers = new HashMap<>();

    Learner(Tubes tubes, Options options) {
        this.tubes = tubes;
        this.options = options;
        usual = tubes.trainer(options).reportingTo(Listener.SILENT);
    }

    /** On all threads, and silent. */
    Trainer trainer() {
        return usual;
    }

    Trainer trainer(int threads) {
        return trainers.computeIfAbsent(
                threads, unseen -> tubes.trainer(options.without(Option.THREADS).with(Option.THREADS, threads)));
    }

    /** The same, without the columns that name this table's rows: in a resample they repeat, and would pass for features. */
    Learner keptToFeaturesOf(Table table) {
        Set<String> features = usual.inspect(
                table, (data, run) -> data.fields().stream().map(Field::name).collect(Collectors.toSet()));
        Set<String> roles = Dealer.named(table, options, List.of(Option.LABEL, Option.WEIGHT, Option.COUNT));
        Options kept = options.without(Option.IGNORE);
        for (Column column : table.columns()) {
            if (!features.contains(column.name()) && !roles.contains(column.name())) {
                kept = kept.with(Option.IGNORE, column.name());
            }
        }
        return new Learner(tubes, kept);
    }
}
