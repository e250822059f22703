package org.tubes.cover;

import java.util.ArrayList;
import java.util.List;
import org.tubes.api.Block;
import org.tubes.api.TrainingSet;
import org.tubes.model.Condition;
import org.tubes.model.Tube;
import org.tubes.model.TubeSystem;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Weights;

/** The whole training set, on which tubes are accepted and their figures counted, whatever sample they were found on. */
public final class AllRows {
    private final Block whole;
    private final Weights weights;
    private final List<long[]> classes = new ArrayList<>();

    public AllRows(TrainingSet data) {
        whole = data.whole();
        weights = Weights.of(whole);
        for (int c = 0; c < data.classes().size(); c++) {
            int label = c;
            classes.add(Bits.where(whole.size(), row -> whole.labels().get(row) == label));
        }
    }

    public long[] ofClass(int label) {
        return classes.get(label);
    }

    public long[] meeting(Condition condition) {
        return whole.meeting(condition);
    }

    public long[] in(Tube tube) {
        Counter met = new Counter(whole.size(), tube.items().size());
        tube.items().forEach(item -> met.add(meeting(item)));
        return met.atLeast(tube.atLeast());
    }

    /** How many of these rows each class has. */
    public List<Long> held(long[] rows) {
        return classes.stream()
                .map(members -> (long) Bits.countBoth(rows, members))
                .toList();
    }

    /** The left side of inequality (3): the share of the tube's rows that it does not answer rightly. */
    public double q(long[] inside, long[] right) {
        return (double) weights.sum(Bits.andNot(inside, right)) / weights.sum(inside);
    }

    /** Definition 4. A pure tube covers only the rows of its own class. */
    long uncovered(List<TubeSystem.Member> members) {
        long[] covered = Bits.none(whole.size());
        for (TubeSystem.Member member : members) {
            long[] inside = in(member.tube());
            covered = Bits.or(
                    covered, member instanceof TubeSystem.Pure ? Bits.and(inside, ofClass(member.forClass())) : inside);
        }
        return (long) whole.size() - Bits.count(covered);
    }
}
