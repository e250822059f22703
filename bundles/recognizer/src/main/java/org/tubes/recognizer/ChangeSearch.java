package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tubes.api.Alternative;

/**
 * Finds the fewest columns whose change alters a verdict, by iterative deepening. A branch is cut when the counts that
 * it can still reach all leave the verdict as it is.
 */
final class ChangeSearch {
    /** The work allowed, in tubes looked at. Each depth may use a quarter of what is left, so deep ones get a turn. */
    private static final long BUDGET = 40_000_000;

    private final Layout layout;
    private final Judge judge;
    private final boolean[] original;
    private final boolean[] point;
    private final int outcome;
    private final int[] counts;
    private final int[] low;
    private final int[] high;
    private final List<Lever> levers = new ArrayList<>();
    private final List<Move> chosen = new ArrayList<>();
    /** By lever and tube: how far that lever and the later ones can raise or lower the count, in all and singly. */
    private final int[][] up;

    private final int[][] down;
    private final int[] stride;
    private long work;

    /** Putting one column's value in another region; {@code shift} is what that does to each tube's count. */
    private record Move(Probe probe, Probe.Region region, List<Integer> shift) {}

    /** A column's moves. Levers with equal keys are interchangeable, so only one order of them is tried. */
    private record Lever(List<Move> moves, String key) {}

    ChangeSearch(Layout layout, Judge judge, Map<String, ?> row) {
        this.layout = layout;
        this.judge = judge;
        original = layout.point(row);
        point = original.clone();
        outcome = Judge.outcome(judge.decide(point));
        counts = IntStream.range(0, layout.tubes())
                .map(tube -> layout.count(tube, point))
                .toArray();
        low = new int[counts.length];
        high = new int[counts.length];
        layout.probes().forEach(probe -> levers.add(lever(probe, probe.regions(row.get(probe.column())))));
        levers.removeIf(lever -> lever.moves().isEmpty());
        levers.sort(Comparator.comparing(Lever::key).reversed());
        up = new int[levers.size() + 1][counts.length];
        down = new int[levers.size() + 1][counts.length];
        stride = new int[counts.length];
        for (int i = levers.size() - 1; i >= 0; i--) {
            for (int tube = 0; tube < counts.length; tube++) {
                up[i][tube] = up[i + 1][tube];
                down[i][tube] = down[i + 1][tube];
                for (Move move : levers.get(i).moves()) {
                    int shift = move.shift().get(tube);
                    up[i][tube] = Math.max(up[i][tube], up[i + 1][tube] + shift);
                    down[i][tube] = Math.max(down[i][tube], down[i + 1][tube] - shift);
                    stride[tube] = Math.max(stride[tube], Math.abs(shift));
                }
            }
        }
    }

    private Lever lever(Probe probe, List<Probe.Region> regions) {
        boolean weighed =
                IntStream.range(0, probe.conditions.length).anyMatch(i -> judge.weighs(probe.firstFeature + i));
        List<Move> moves = new ArrayList<>();
        Set<List<?>> effects = new HashSet<>();
        for (Probe.Region region : regions) {
            set(probe, region);
            List<Integer> shift = IntStream.range(0, counts.length)
                    .mapToObj(tube -> layout.count(tube, point) - counts[tube])
                    .toList();
            boolean matters =
                    weighed ? !Arrays.equals(point, original) : shift.stream().anyMatch(s -> s != 0);
            if (matters && effects.add(weighed ? region.met() : shift)) {
                moves.add(new Move(probe, region, shift));
            }
            reset(probe);
        }
        String key =
                moves.stream().map(move -> move.shift().toString()).sorted().toList() + (weighed ? probe.column() : "");
        return new Lever(moves, key);
    }

    Optional<Alternative> run() {
        boolean fewest = true;
        long left = BUDGET;
        for (int depth = 1; depth <= levers.size(); depth++) {
            work = left / 4;
            left -= work;
            if (search(0, depth)) {
                return Optional.of(result(fewest));
            }
            fewest &= work > 0;
            left += Math.max(work, 0);
        }
        work = BUDGET;
        return !fewest && search(0, levers.size()) ? Optional.of(result(false)) : Optional.empty();
    }

    /** Whether at most {@code changes} more moves, of the levers from {@code first} on, alter the verdict. */
    private boolean search(int first, int changes) {
        if (mayDiffer(first, 0) && differs()) {
            return true;
        }
        for (int i = first; changes > 0 && i < levers.size() && work > 0; i++) {
            if (i > first && levers.get(i).key().equals(levers.get(i - 1).key())) {
                continue;
            }
            if (!mayDiffer(i, changes)) {
                return false;
            }
            for (Move move : levers.get(i).moves()) {
                set(move.probe(), move.region());
                shift(move, 1);
                chosen.add(move);
                if (search(i + 1, changes - 1)) {
                    return true;
                }
                chosen.remove(chosen.size() - 1);
                shift(move, -1);
                reset(move.probe());
            }
        }
        return false;
    }

    private boolean mayDiffer(int first, int changes) {
        work -= counts.length;
        for (int tube = 0; tube < counts.length; tube++) {
            low[tube] = counts[tube] - Math.min(down[first][tube], changes * stride[tube]);
            high[tube] = counts[tube] + Math.min(up[first][tube], changes * stride[tube]);
        }
        return judge.mayDiffer(outcome, low, high);
    }

    private boolean differs() {
        work -= point.length;
        return Judge.outcome(judge.decide(point)) != outcome;
    }

    private Alternative result(boolean fewest) {
        // A search that was cut short may have picked up moves that it does not need.
        for (int i = 0; i < chosen.size(); i++) {
            Move move = chosen.get(i);
            reset(move.probe());
            if (differs()) {
                chosen.remove(i);
                i = -1;
            } else {
                set(move.probe(), move.region());
            }
        }
        List<Alternative.Change> changes = chosen.stream()
                .sorted(Comparator.comparingInt(move -> move.probe().firstFeature))
                .map(move -> new Alternative.Change(
                        move.probe().column(), move.region().description()))
                .toList();
        return new Alternative(changes, judge.decide(point), fewest);
    }

    private void shift(Move move, int sign) {
        for (int tube = 0; tube < counts.length; tube++) {
            counts[tube] += sign * move.shift().get(tube);
        }
    }

    private void set(Probe probe, Probe.Region region) {
        for (int i = 0; i < probe.conditions.length; i++) {
            point[probe.firstFeature + i] = region.met().get(i);
        }
    }

    private void reset(Probe probe) {
        System.arraycopy(original, probe.firstFeature, point, probe.firstFeature, probe.conditions.length);
    }
}
