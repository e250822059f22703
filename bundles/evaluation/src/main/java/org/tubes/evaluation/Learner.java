package org.tubes.evaluation;

import java.util.HashMap;
import java.util.Map;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Trainer;
import org.tubes.api.Tubes;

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

    boolean timed() {
        return options.has(Option.TIME_LIMIT);
    }

    /** The same, with rows weighed by this column. */
    Learner weighedBy(String column) {
        return new Learner(tubes, options.without(Option.WEIGHT).with(Option.WEIGHT, column));
    }
}
