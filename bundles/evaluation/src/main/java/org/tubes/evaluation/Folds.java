package org.tubes.evaluation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.tubes.model.Spelling;
import org.tubes.model.TextColumn;

/** A split of a table's labelled rows into folds. A row with no label is in none. */
public final class Folds {
    private static final int NONE = -1;

    private final int count;
    private final int[] foldOfRow;

    private Folds(int count, int[] foldOfRow) {
        this.count = count;
        this.foldOfRow = foldOfRow;
    }

    /** Row i is in fold i mod {@code count}. */
    public static Folds byRow(TextColumn labels, int count) {
        int[] folds = new int[labels.size()];
        Arrays.setAll(folds, row -> labels.missing(row) ? NONE : row % count);
        return new Folds(count, folds);
    }

    /** Random folds whose sizes, and whose counts of each class, differ by at most one. */
    public static Folds stratified(TextColumn labels, int count, Random random) {
        int[] classOfRow = valueOfRow(labels);
        int[] next = new int[labels.values().size() + 2];
        Arrays.stream(classOfRow).filter(c -> c != NONE).forEach(c -> next[c + 1]++);
        Arrays.parallelPrefix(next, Integer::sum);
        int[] folds = new int[labels.size()];
        for (int row : shuffled(folds.length, random)) {
            folds[row] = classOfRow[row] == NONE ? NONE : next[classOfRow[row]]++ % count;
        }
        return new Folds(count, folds);
    }

    /**
     * Random folds that keep rows with the same value of {@code groups} together; a row with none is its own group. From
     * the largest group down, each joins the fold that has the least of its classes so far.
     */
    public static Folds grouped(TextColumn labels, TextColumn groups, int count, Random random) {
        int[] classOfRow = valueOfRow(labels);
        int[] groupOfRow = valueOfRow(groups);
        int named = groups.values().size();
        int[] starts = new int[named + labels.size() + 1];
        double[] classRows = new double[labels.values().size()];
        for (int row = 0; row < groupOfRow.length; row++) {
            groupOfRow[row] = groupOfRow[row] == NONE ? named + row : groupOfRow[row];
            if (classOfRow[row] != NONE) {
                starts[groupOfRow[row] + 1]++;
                classRows[classOfRow[row]]++;
            }
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] members = new int[labels.size()];
        int[] next = starts.clone();
        IntStream.range(0, members.length)
                .filter(row -> classOfRow[row] != NONE)
                .forEach(row -> members[next[groupOfRow[row]]++] = row);
        List<Integer> order = Arrays.stream(shuffled(starts.length - 1, random))
                .filter(group -> starts[group + 1] > starts[group])
                .boxed()
                .sorted(Comparator.comparingInt(group -> starts[group] - starts[group + 1]))
                .toList();
        int[] folds = new int[labels.size()];
        Arrays.fill(folds, NONE);
        Balance balance = new Balance(count, classRows, classOfRow);
        for (int group : order) {
            balance.place(Arrays.copyOfRange(members, starts[group], starts[group + 1]), folds);
        }
        return new Folds(count, folds);
    }

    public int count() {
        return count;
    }

    /** Whether some fold has no rows. */
    public boolean anyEmpty() {
        return Arrays.stream(foldOfRow).filter(fold -> fold != NONE).distinct().count() < count;
    }

    /** The rows of a fold, in order. */
    public int[] inside(int fold) {
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] == fold)
                .toArray();
    }

    /** The rows of all other folds, in order. */
    public int[] outside(int fold) {
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] != fold && foldOfRow[row] != NONE)
                .toArray();
    }

    /** A number for each row's value, the same for spellings of one value, in order of first appearance. */
    private static int[] valueOfRow(TextColumn column) {
        Map<String, Integer> numbers = new HashMap<>();
        int[] ofCode = new int[column.values().size() + 1];
        Arrays.fill(ofCode, NONE);
        int[] ofRow = new int[column.size()];
        for (int row = 0; row < ofRow.length; row++) {
            int code = column.codes().get(row);
            if (code > 0 && ofCode[code] == NONE) {
                String key = Spelling.key(column.values().get(code - 1), false);
                ofCode[code] = numbers.computeIfAbsent(key, unseen -> numbers.size());
            }
            ofRow[row] = ofCode[code];
        }
        return ofRow;
    }

    private static int[] shuffled(int size, Random random) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    /** The share of each class that each fold has so far. */
    private static final class Balance {
        private final double[][] shares;
        private final int[] sizes;
        private final double[] classRows;
        private final int[] classOfRow;

        Balance(int count, double[] classRows, int[] classOfRow) {
            shares = new double[count][classRows.length];
            sizes = new int[count];
            this.classRows = classRows;
            this.classOfRow = classOfRow;
        }

        void place(int[] group, int[] folds) {
            int best = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int fold = 0; fold < sizes.length; fold++) {
                double crowding = 0;
                for (int row : group) {
                    crowding += shares[fold][classOfRow[row]] / classRows[classOfRow[row]];
                }
                if (crowding < least || (crowding == least && sizes[fold] < sizes[best])) {
                    least = crowding;
                    best = fold;
                }
            }
            for (int row : group) {
                folds[row] = best;
                shares[best][classOfRow[row]] += 1 / classRows[classOfRow[row]];
            }
            sizes[best] += group.length;
        }
    }
}
