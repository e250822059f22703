package org.tubes.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.model.Condition;
import org.tubes.model.TextColumn;

/** A text column with a bin for each of its commonest categories, and one for all the rest, which no condition names. */
final class TextAxis implements Axis {
    private final TextColumn column;
    private final boolean exactCase;
    /** The code of the category in bin i + 1. */
    private final int[] named;

    private final int seen;
    private final byte[] binOfRow;

    TextAxis(TextColumn column, boolean exactCase) {
        this.column = column;
        this.exactCase = exactCase;
        int[] counts = new int[column.values().size() + 1];
        for (int row = 0; row < column.size(); row++) {
            counts[column.codes().get(row)]++;
        }
        int[] used = IntStream.range(1, counts.length)
                .filter(code -> counts[code] > 0)
                .toArray();
        seen = used.length;
        named = seen <= MAX_BINS - 2 ? used : commonest(used, counts);
        byte[] binOfCode = new byte[counts.length];
        Arrays.fill(binOfCode, 1, counts.length, (byte) (named.length + 1));
        for (int i = 0; i < named.length; i++) {
            binOfCode[named[i]] = (byte) (i + 1);
        }
        binOfRow = new byte[column.size()];
        for (int row = 0; row < binOfRow.length; row++) {
            binOfRow[row] = binOfCode[column.codes().get(row)];
        }
    }

    private static int[] commonest(int[] codes, int[] counts) {
        return Arrays.stream(codes)
                .filter(code -> counts[code] > 1)
                .boxed()
                .sorted(Comparator.comparingInt(code -> -counts[code]))
                .limit(MAX_BINS - 2)
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
    }

    @Override
    public int bins() {
        return named.length + 2;
    }

    @Override
    public byte[] binOfRow() {
        return binOfRow;
    }

    @Override
    public List<Split> splits() {
        int count = seen <= 2 ? Math.max(0, seen - 1) : named.length;
        return IntStream.rangeClosed(1, count)
                .mapToObj(bin -> new Split(bin, bin))
                .toList();
    }

    @Override
    public Condition condition(Split split, boolean inside) {
        // Of two categories, "= the other" reads better than "!= this".
        boolean other = seen == 2 && !inside;
        String value = column.values().get(named[other ? 1 : split.first() - 1] - 1);
        return new Condition.Category(column.name(), inside || other, value, exactCase);
    }
}
