package org.tubes.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.model.Field;
import org.tubes.model.TextColumn;

/** A text column with a bin for each of its commonest categories, and one for all the rest. */
final class TextAxis {
    private TextAxis() {}

    static Axis of(TextColumn column, Field field) {
        int[] counts = column.codes().counts(column.values().size() + 1);
        int[] used = IntStream.range(1, counts.length)
                .filter(code -> counts[code] > 0)
                .toArray();
        int[] named = used.length <= Axis.MAX_BINS - 2 ? used : commonest(used, counts);
        byte[] binOfCode = new byte[counts.length];
        Arrays.fill(binOfCode, 1, counts.length, (byte) (named.length + 1));
        for (int i = 0; i < named.length; i++) {
            binOfCode[named[i]] = (byte) (i + 1);
        }
        byte[] binOfRow = new byte[column.size()];
        for (int row = 0; row < binOfRow.length; row++) {
            binOfRow[row] = binOfCode[column.codes().get(row)];
        }
        List<String> names = Arrays.stream(named)
                .mapToObj(code -> column.values().get(code - 1))
                .toList();
        return Axis.ofCategories(field, names, named.length < used.length, binOfRow);
    }

    private static int[] commonest(int[] codes, int[] counts) {
        return Arrays.stream(codes)
                .filter(code -> counts[code] > 1)
                .boxed()
                .sorted(Comparator.comparingInt(code -> -counts[code]))
                .limit(Axis.MAX_BINS - 2)
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
    }
}
