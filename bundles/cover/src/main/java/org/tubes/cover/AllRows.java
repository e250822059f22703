package org.tubes.cover;

import java.util.Arrays;
import java.util.List;
import org.tubes.api.Block;
import org.tubes.api.TrainingSet;
import org.tubes.model.Condition;
import org.tubes.model.Tube;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Weights;

/** The whole training set, on which tubes are accepted and their figures counted, whatever sample they were found on. */
public final class AllRows {
    private final Block whole;
    private final Weights weights;
    private final Weights counts;
    private final long[][] classes;

    public AllRows(TrainingSet data) {
        whole = data.whole();
        weights = Weights.of(whole);
        counts = Weights.counts(whole);
        classes = Bits.byClass(whole.labels(), data.classes().size());
    }

    public long[] ofClass(int label) {
        return classes[label];
    }

    public long[] meeting(Condition condition) {
        return whole.meeting(condition);
    }

    public long[] in(Tube tube) {
        return Counter.of(whole.size(), tube.items(), this::meeting).atLeast(tube.atLeast());
    }

    /** How many cases of these rows each class has. */
    public List<Long> held(long[] rows) {
        return Arrays.stream(classes)
                .map(members -> counts.sum(Bits.and(rows, members)))
                .toList();
    }

    /** The left side of inequality (3): the share of the tube's rows that it does not answer rightly. */
    public double q(long[] inside, long[] right) {
        return (double) weights.sum(Bits.andNot(inside, right)) / weights.sum(inside);
    }

    /** The log-likelihood that a condition alone gains on the classes. */
    double information(Condition condition) {
        long[] meeting = meeting(condition);
        long[] all = Bits.all(whole.size());
        return entropy(all) - entropy(meeting) - entropy(Bits.andNot(all, meeting));
    }

    private double entropy(long[] rows) {
        return Entropy.of(Arrays.stream(classes)
                .mapToDouble(members -> (double) weights.sum(Bits.and(rows, members)))
                .toArray());
    }
}
