package org.tubes.engine.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.api.Block;
import org.tubes.api.BlockSum;
import org.tubes.api.TrainingSet;
import org.tubes.model.Condition;
import org.tubes.model.Decision;
import org.tubes.model.Profile;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.search.Bits;
import org.tubes.search.Counter;

/** Counts the training rows by tube, number of items met and class, in one pass. */
record Census(List<List<Condition>> tubes, int classes) implements BlockSum<long[][][]> {
    static List<Profile> profiles(Decision decision, TrainingSet data) {
        List<List<Condition>> tubes =
                decision.rules().stream().map(rule -> rule.tube().items()).toList();
        if (tubes.isEmpty()) {
            return List.of();
        }
        return Arrays.stream(data.sum(new Census(tubes, data.classes().size())))
                .map(tube -> new Profile(Arrays.stream(tube)
                        .map(level -> Arrays.stream(level).boxed().toList())
                        .toList()))
                .toList();
    }

    /** A scorecard with the rows that each tube holds, which its builder need not count; any other decision as it is. */
    static Decision counted(Decision decision, List<Profile> profiles) {
        if (!(decision instanceof Scorecard card)) {
            return decision;
        }
        List<ScoredTube> rules = new ArrayList<>();
        for (ScoredTube rule : card.rules()) {
            List<List<Long>> rows = profiles.get(rules.size()).rows();
            List<List<Long>> inside = rows.subList(rule.tube().atLeast(), rows.size());
            List<Long> held = IntStream.range(0, card.start().size())
                    .mapToObj(c ->
                            inside.stream().mapToLong(level -> level.get(c)).sum())
                    .toList();
            rules.add(new ScoredTube(rule.items(), rule.steps(), held));
        }
        return new Scorecard(card.start(), rules, card.odds(), card.guarantee());
    }

    @Override
    public long[][][] over(Block block) {
        long[][] ofClass = new long[classes][(block.size() + 63) >>> 6];
        for (int row = 0; row < block.size(); row++) {
            ofClass[block.labels().get(row)][row >>> 6] |= 1L << row;
        }
        long[][][] counts = new long[tubes.size()][][];
        for (int tube = 0; tube < counts.length; tube++) {
            List<Condition> items = tubes.get(tube);
            Counter counter = new Counter(block.size(), items.size());
            items.forEach(item -> counter.add(block.meeting(item)));
            counts[tube] = new long[items.size() + 1][classes];
            long[] higher = Bits.none(block.size());
            for (int met = items.size(); met >= 0; met--) {
                long[] reached = counter.atLeast(met);
                long[] exactly = Bits.andNot(reached, higher);
                Arrays.setAll(counts[tube][met], c -> Bits.countBoth(exactly, ofClass[c]));
                higher = reached;
            }
        }
        return counts;
    }

    @Override
    public long[][][] plus(long[][][] earlier, long[][][] later) {
        for (int tube = 0; tube < earlier.length; tube++) {
            for (int met = 0; met < earlier[tube].length; met++) {
                for (int c = 0; c < classes; c++) {
                    earlier[tube][met][c] += later[tube][met][c];
                }
            }
        }
        return earlier;
    }
}
