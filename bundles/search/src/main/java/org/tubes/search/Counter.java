package org.tubes.search;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** How many bit columns each row is in. The counts are bit-sliced: plane p holds bit p of 64 rows' counts a word. */
public final class Counter {
    private final int rows;
    private final int most;
    private final long[][] planes;
    private final long[] carry;
    private int added;

    /** Counts of 0, which may rise to {@code most}. */
    public Counter(int rows, int most) {
        this.rows = rows;
        this.most = most;
        carry = Bits.none(rows);
        planes = new long[Integer.SIZE - Integer.numberOfLeadingZeros(most)][(rows + 63) >>> 6];
    }

    /** How many of these items each row meets, given each item's bit column. */
    public static <T> Counter of(int rows, List<T> items, Function<T, long[]> meeting) {
        Counter counter = new Counter(rows, items.size());
        items.forEach(item -> counter.add(meeting.apply(item)));
        return counter;
    }

    /** The same for items that go by number. */
    public static Counter of(int rows, int[] items, IntFunction<long[]> meeting) {
        Counter counter = new Counter(rows, items.length);
        for (int item : items) {
            counter.add(meeting.apply(item));
        }
        return counter;
    }

    /** Adds one to each row in {@code bits}. */
    public void add(long[] bits) {
        added++;
        long[] addend = bits;
        for (int p = 0; p < usedPlanes(); p++) {
            halfAdd(planes[p], addend, carry);
            addend = carry;
        }
    }

    private static void halfAdd(long[] plane, long[] addend, long[] carry) {
        for (int word = 0; word < plane.length; word++) {
            long before = plane[word];
            long bits = addend[word];
            plane[word] = before ^ bits;
            carry[word] = before & bits;
        }
    }

    public int get(int row) {
        int count = 0;
        for (int p = 0; p < planes.length; p++) {
            count |= (int) (planes[p][row >>> 6] >>> row & 1) << p;
        }
        return count;
    }

    /** Every row's count, if none can pass 65,535. */
    public char[] all() {
        char[] counts = new char[rows];
        int whole = rows - rows % 4;
        for (int row = 0; row < whole; row += 4) {
            long four = 0;
            for (int p = 0; p < planes.length; p++) {
                // Spreads four rows' bits to the four quarters of a word.
                four |= ((planes[p][row >>> 6] >>> row & 15) * 0x0000200040008001L & 0x0001000100010001L) << p;
            }
            counts[row] = (char) four;
            counts[row + 1] = (char) (four >>> 16);
            counts[row + 2] = (char) (four >>> 32);
            counts[row + 3] = (char) (four >>> 48);
        }
        for (int row = whole; row < rows; row++) {
            counts[row] = (char) get(row);
        }
        return counts;
    }

    /** The rows whose count is at least {@code least}. */
    public long[] atLeast(int least) {
        if (least > most) {
            return Bits.none(rows);
        }
        long[] reached = Bits.all(rows);
        // Compares from the lowest bit up: a higher bit overrules what the lower ones said.
        for (int p = 0; p < planes.length && least > 0; p++) {
            long[] plane = planes[p];
            if ((least >>> p & 1) != 0) {
                for (int word = 0; word < reached.length; word++) {
                    reached[word] &= plane[word];
                }
            } else {
                for (int word = 0; word < reached.length; word++) {
                    reached[word] |= plane[word];
                }
            }
        }
        return reached;
    }

    /** Entry c is the weight of the rows in {@code among} whose count is exactly c. */
    public long[] levels(long[] among, Weights weights) {
        long[] sums = new long[most + 1];
        int from = 0;
        int to = among.length;
        while (from < to && among[from] == 0) {
            from++;
        }
        while (from < to && among[to - 1] == 0) {
            to--;
        }
        new Split(from, to, weights, sums).by(usedPlanes() - 1, among, 0);
        return sums;
    }

    private int usedPlanes() {
        return Math.min(planes.length, Integer.SIZE - Integer.numberOfLeadingZeros(added));
    }

    /** Splits rows by one plane after another, so that counts which no row has cost nothing. */
    private final class Split {
        private final int from;
        private final int to;
        private final Weights weights;
        private final long[] sums;
        private final long[][] parts;

        Split(int from, int to, Weights weights, long[] sums) {
            this.from = from;
            this.to = to;
            this.weights = weights;
            this.sums = sums;
            parts = new long[usedPlanes()][to];
        }

        void by(int p, long[] members, int level) {
            if (p < 0) {
                sums[level] = weights.sum(members, from, to);
                return;
            }
            for (int bit = 0; bit < 2; bit++) {
                if (select(members, planes[p], bit - 1L, parts[p])) {
                    by(p - 1, parts[p], level | bit << p);
                }
            }
        }

        private boolean select(long[] members, long[] plane, long flip, long[] part) {
            long any = 0;
            for (int word = from; word < to; word++) {
                part[word] = members[word] & (plane[word] ^ flip);
                any |= part[word];
            }
            return any != 0;
        }
    }
}
