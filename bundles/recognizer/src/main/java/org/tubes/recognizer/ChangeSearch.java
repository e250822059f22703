package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tubes.api.Alternative;

/**
 * Finds the fewest columns whose change alters a verdict, by iterative deepening. A branch is cut when the sums that
 * it can still reach all leave the verdict as it is.
 */
final class ChangeSearch {
    /** The work allowed, in sums looked at. Each depth may use a quarter of what is left, so deep ones get a turn. */
    private static final long BUDGET = 40_000_000;

    private final Judge judge;
    private final int[] original;
    private final int[] point;
    private final int outcome;
    private final int[] sums;
    private final int[] low;
    private final int[] high;
    private final List<Lever> levers = new ArrayList<>();
    private final List<Move> chosen = new ArrayList<>();
    /** By lever and sum: how far that lever and the later ones can raise or lower it, in all and singly. */
    private final int[][] up;

    private final int[][] down;
    private final int[] stride;
    private long work;

    /** Putting one column's value in another region; {@code shift} is what that does to each of the judge's sums. */
    private record Move(int column, Regions.Target target, List<Integer> shift) {}

    /** A column's moves. Levers with equal keys are interchangeable, so only one order of them is tried. */
    private record Lever(List<Move> moves, String key) {}

    ChangeSearch(Layout layout, Judge judge, Map<String, ?> row) {
        this.judge = judge;
        original = layout.point(row);
        point = original.clone();
        outcome = Judge.outcome(judge.decide(point));
        sums = judge.measure(point);
        low = new int[sums.length];
        high = new int[sums.length];
        List<Regions> columns = layout.columns();
        for (Regions column : columns) {
            levers.add(lever(levers.size(), column.targets(row.get(column.column()))));
        }
        levers.removeIf(lever -> lever.moves().isEmpty());
        levers.sort(Comparator.comparing(Lever::key).reversed());
        up = new int[levers.size() + 1][sums.length];
        down = new int[levers.size() + 1][sums.length];
        stride = new int[sums.length];
        for (int i = levers.size() - 1; i >= 0; i--) {
            for (int sum = 0; sum < sums.length; sum++) {
                up[i][sum] = up[i + 1][sum];
                down[i][sum] = down[i + 1][sum];
                for (Move move : levers.get(i).moves()) {
                    int shift = move.shift().get(sum);
                    up[i][sum] = Math.max(up[i][sum], up[i + 1][sum] + shift);
                    down[i][sum] = Math.max(down[i][sum], down[i + 1][sum] - shift);
                    stride[sum] = Math.max(stride[sum], Math.abs(shift));
                }
            }
        }
    }

    private Lever lever(int column, List<Regions.Target> targets) {
        boolean weighed = judge.weighs(column);
        List<Move> moves = new ArrayList<>();
        Set<List<Integer>> effects = new HashSet<>();
        for (Regions.Target target : targets) {
            point[column] = target.region();
            int[] moved = judge.measure(point);
            List<Integer> shift = IntStream.range(0, sums.length)
                    .mapToObj(i -> moved[i] - sums[i])
                    .toList();
            boolean matters = weighed || shift.stream().anyMatch(s -> s != 0);
            if (matters
                    && judge.advisable(column, original[column], target.region())
                    && (effects.add(shift) || weighed)) {
                moves.add(new Move(column, target, shift));
            }
        }
        point[column] = original[column];
        List<String> shifts =
                moves.stream().map(move -> move.shift().toString()).sorted().toList();
        return new Lever(moves, shifts + (weighed ? Integer.toString(column) : ""));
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
                set(move);
                shift(move, 1);
                chosen.add(move);
                if (search(i + 1, changes - 1)) {
                    return true;
                }
                chosen.remove(chosen.size() - 1);
                shift(move, -1);
                reset(move);
            }
        }
        return false;
    }

    private boolean mayDiffer(int first, int changes) {
        work -= sums.length;
        for (int sum = 0; sum < sums.length; sum++) {
            low[sum] = sums[sum] - (int) Math.min(down[first][sum], (long) changes * stride[sum]);
            high[sum] = sums[sum] + (int) Math.min(up[first][sum], (long) changes * stride[sum]);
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
            reset(move);
            if (differs()) {
                chosen.remove(i);
                i = -1;
            } else {
                set(move);
            }
        }
        List<Alternative.Change> changes = chosen.stream()
                .sorted(Comparator.comparingInt(Move::column))
                .map(move -> move.target().description())
                .map(to -> new Alternative.Change(to.get(0).column(), to))
                .toList();
        return new Alternative(changes, judge.decide(point), fewest);
    }

    private void shift(Move move, int sign) {
        for (int sum = 0; sum < sums.length; sum++) {
            sums[sum] += sign * move.shift().get(sum);
        }
    }

    private void set(Move move) {
        point[move.column()] = move.target().region();
    }

    private void reset(Move move) {
        point[move.column()] = original[move.column()];
    }
}
