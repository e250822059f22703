package org.tubes.engine.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.Spelling;

/** Which spellings of a text column are one category. */
public final class Categories {
    private final Field field;
    private final int[] codes;

    private Categories(Field field, int[] codes) {
        this.field = field;
        this.codes = codes;
    }

    /**
     * Merges spellings that differ in letter case, unless they go with different classes. A category is named by its
     * commonest spelling.
     *
     * @param rows the rows of each spelling; one with none is dropped
     * @param rowsByClass for each spelling its rows of each class, asked for only if some differ just in case
     */
    public static Categories of(String column, List<String> spellings, long[] rows, Supplier<long[][]> rowsByClass) {
        Collection<List<Integer>> groups = groups(spellings, rows, false);
        boolean exactCase = false;
        if (groups.stream().anyMatch(group -> group.size() > 1)) {
            long[][] byClass = rowsByClass.get();
            // Each group is a chance of a false alarm, which the bar allows for.
            double chances = Math.log(
                    (double) groups.stream().filter(group -> group.size() > 1).count());
            exactCase = groups.stream().anyMatch(group -> differ(group, spellings, byClass, chances));
            groups = exactCase ? groups(spellings, rows, true) : groups;
        }
        Map<String, List<Integer>> byName = new HashMap<>();
        groups.forEach(group -> byName.put(commonest(group, spellings, rows), group));
        List<String> names = new ArrayList<>(byName.keySet());
        Collections.sort(names);
        int[] codes = new int[spellings.size() + 1];
        for (int i = 0; i < names.size(); i++) {
            for (int spelling : byName.getOrDefault(names.get(i), List.of())) {
                codes[spelling + 1] = i + 1;
            }
        }
        return new Categories(new Field(column, ColumnType.TEXT, names, exactCase), codes);
    }

    public Field field() {
        return field;
    }

    /** The code among the field's categories of a code among the spellings; 0 is missing in both. */
    public int code(int spellingCode) {
        return codes[spellingCode];
    }

    private static Collection<List<Integer>> groups(List<String> spellings, long[] rows, boolean exactCase) {
        Map<String, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < spellings.size(); i++) {
            if (rows[i] > 0 && !spellings.get(i).isBlank()) {
                groups.computeIfAbsent(Spelling.key(spellings.get(i), exactCase), key -> new ArrayList<>(1))
                        .add(i);
            }
        }
        return groups.values();
    }

    /** The spelling with most rows, and the first in order among equals, without outer white space. */
    static String commonest(List<Integer> group, List<String> spellings, long[] rows) {
        int best = group.get(0);
        for (int i : group) {
            if (rows[i] > rows[best]
                    || (rows[i] == rows[best] && spellings.get(i).compareTo(spellings.get(best)) < 0)) {
                best = i;
            }
        }
        return spellings.get(best).strip();
    }

    /** A G-test of the group's spellings against the classes, at a level of about 1 in 1000. */
    private static boolean differ(List<Integer> group, List<String> spellings, long[][] byClass, double chances) {
        if (group.size() < 2) {
            return false;
        }
        int classes = byClass[group.get(0)].length;
        Map<String, long[]> table = new TreeMap<>();
        long[] totals = new long[classes];
        for (int i : group) {
            long[] row = table.computeIfAbsent(spellings.get(i).strip(), key -> new long[classes]);
            for (int c = 0; c < classes; c++) {
                row[c] += byClass[i][c];
                totals[c] += byClass[i][c];
            }
        }
        double g = -2 * logLikelihood(totals);
        for (long[] row : table.values()) {
            g += 2 * logLikelihood(row);
        }
        long freedom =
                (table.size() - 1) * (Arrays.stream(totals).filter(n -> n > 0).count() - 1);
        return freedom > 0 && g > freedom + 4 * Math.sqrt((double) freedom) + 6 + 2 * chances;
    }

    private static double logLikelihood(long[] counts) {
        double all = (double) Arrays.stream(counts).sum();
        double sum = 0;
        for (long count : counts) {
            sum += count == 0 ? 0 : count * Math.log(count / all);
        }
        return sum;
    }
}
