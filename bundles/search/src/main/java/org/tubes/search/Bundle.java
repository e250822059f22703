package org.tubes.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Columns of few bins, written as the digits of one code. A pass over the rows then serves them all: eight yes/no
 * columns cost as much as one. Each column's histogram is a margin of that of the codes.
 */
public final class Bundle {
    /** Taking a histogram apart costs about as much for each code as filling it does for this many rows. */
    private static final int ROWS_PER_CODE = 16;

    /** The most significant first. */
    private final List<Digit> digits;

    private final int codes;

    /** A column whose rows lie in the bins from {@code first} up to {@code end}. */
    public record Digit(int column, int first, int end) {
        public int radix() {
            return Math.max(1, end - first);
        }
    }

    private Bundle(List<Digit> digits) {
        // A column by itself keeps its bins as its codes.
        this.digits = digits.size() > 1
                ? List.copyOf(digits)
                : List.of(new Digit(digits.get(0).column, 0, digits.get(0).end));
        codes = this.digits.stream().mapToInt(Digit::radix).reduce(1, (a, b) -> a * b);
    }

    /** Bundles columns, those of fewest bins first, for passes over about so many rows. */
    public static List<Bundle> of(List<Digit> columns, int rows) {
        int room = Math.min(Axis.MAX_BINS, rows / ROWS_PER_CODE);
        List<Bundle> bundles = new ArrayList<>();
        List<Digit> open = new ArrayList<>();
        int codes = 1;
        for (Digit digit :
                columns.stream().sorted(Comparator.comparingInt(Digit::radix)).toList()) {
            if (!open.isEmpty() && (long) codes * digit.radix() > room) {
                bundles.add(new Bundle(open));
                open.clear();
                codes = 1;
            }
            open.add(digit);
            codes *= digit.radix();
        }
        if (!open.isEmpty()) {
            bundles.add(new Bundle(open));
        }
        return bundles;
    }

    public List<Digit> digits() {
        return digits;
    }

    public int codes() {
        return codes;
    }

    /** What one step of the digit at this index adds to a code. */
    public int place(int index) {
        int place = 1;
        for (int later = index + 1; later < digits.size(); later++) {
            place *= digits.get(later).radix();
        }
        return place;
    }

    /** For each code, the bin of the column at this index. */
    public int[] bins(int index) {
        Digit digit = digits.get(index);
        int place = place(index);
        int[] bins = new int[codes];
        for (int code = 0; code < codes; code++) {
            bins[code] = digit.first + code / place % digit.radix();
        }
        return bins;
    }

    /** Takes a column's histogram, which starts at {@code base}. */
    interface Reader {
        void read(int column, long[] histograms, int base);
    }

    /** Reads each column's histogram from that of the codes, which is used up. There is room for one at {@code spare}. */
    void margins(long[] histograms, int base, int spare, Reader reader) {
        if (digits.size() == 1) {
            reader.read(digits.get(0).column, histograms, base);
            return;
        }
        int place = codes;
        for (Digit digit : digits) {
            place /= digit.radix();
            Arrays.fill(histograms, spare, spare + digit.first, 0);
            for (int value = 0; value < digit.radix(); value++) {
                histograms[spare + digit.first + value] = fold(histograms, base, value * place, place);
            }
            reader.read(digit.column, histograms, spare);
        }
    }

    /** The sum of a block of codes. Adding the block to the first takes its digit out for the later ones. */
    private static long fold(long[] histograms, int base, int offset, int length) {
        long moved = offset == 0 ? 0 : -1;
        long sum = 0;
        for (int slot = base; slot < base + length; slot++) {
            long amount = histograms[slot + offset];
            sum += amount;
            histograms[slot] += amount & moved;
        }
        return sum;
    }
}
