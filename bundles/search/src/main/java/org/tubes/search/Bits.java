package org.tubes.search;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.tubes.model.Codes;

/** Sets of rows as packed words. Bits past the last row are always 0. */
public final class Bits {
    private Bits() {}

    public static long[] none(int rows) {
        return new long[(rows + 63) >>> 6];
    }

    public static long[] all(int rows) {
        long[] bits = none(rows);
        Arrays.fill(bits, -1L);
        if (rows % 64 != 0) {
            bits[bits.length - 1] = (1L << rows) - 1;
        }
        return bits;
    }

    public static long[] where(int rows, IntPredicate member) {
        long[] bits = none(rows);
        for (int row = 0; row < rows; row++) {
            bits[row >>> 6] |= (member.test(row) ? 1L : 0L) << row;
        }
        return bits;
    }

    public static boolean get(long[] bits, int row) {
        return (bits[row >>> 6] >>> row & 1) != 0;
    }

    public static int count(long[] bits) {
        int count = 0;
        for (long word : bits) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The size of the intersection, which is not built. */
    public static int countBoth(long[] a, long[] b) {
        int count = 0;
        for (int word = 0; word < a.length; word++) {
            count += Long.bitCount(a[word] & b[word]);
        }
        return count;
    }

    public static long[] and(long[] a, long[] b) {
        long[] both = new long[a.length];
        for (int word = 0; word < a.length; word++) {
            both[word] = a[word] & b[word];
        }
        return both;
    }

    public static long[] or(long[] a, long[] b) {
        long[] either = new long[a.length];
        for (int word = 0; word < a.length; word++) {
            either[word] = a[word] | b[word];
        }
        return either;
    }

    public static long[] andNot(long[] a, long[] b) {
        long[] only = new long[a.length];
        for (int word = 0; word < a.length; word++) {
            only[word] = a[word] & ~b[word];
        }
        return only;
    }

    public static void set(long[] bits, int row) {
        bits[row >>> 6] |= 1L << row;
    }

    public static void clear(long[] bits, int row) {
        bits[row >>> 6] &= ~(1L << row);
    }

    /** For each of {@code classes} classes, its rows. */
    public static long[][] byClass(Codes labels, int classes) {
        long[][] members = new long[classes][(labels.size() + 63) >>> 6];
        for (int row = 0; row < labels.size(); row++) {
            members[labels.get(row)][row >>> 6] |= 1L << row;
        }
        return members;
    }

    /** The members, ascending. */
    public static int[] rows(long[] bits) {
        int[] rows = new int[count(bits)];
        int next = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long left = bits[word]; left != 0; left &= left - 1) {
                rows[next++] = word << 6 | Long.numberOfTrailingZeros(left);
            }
        }
        return rows;
    }
}
