package org.tubes.search;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.tubes.model.Codes;

/** Sets of rows as packed words. Bits past the last row are always 0. */
public final class Bits {
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = LOW_BITS << 7;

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

    /** The rows whose byte, read as unsigned, is at least {@code least}, which is at most 256. */
    static long[] atLeast(byte[] ofRow, int least) {
        long[] bits = none(ofRow.length);
        ByteBuffer bytes = ByteBuffer.wrap(ofRow).order(ByteOrder.LITTLE_ENDIAN);
        int whole = ofRow.length / Long.SIZE;
        for (int word = 0; word < whole && least > 0; word++) {
            long reached = 0;
            for (int row = 0; row < Long.SIZE; row += Long.BYTES) {
                reached |= overflowing(bytes.getLong(word * Long.SIZE + row), (256 - least) * LOW_BITS) << row;
            }
            bits[word] = reached;
        }
        for (int row = least > 0 ? whole * Long.SIZE : 0; row < ofRow.length; row++) {
            bits[row >>> 6] |= ((ofRow[row] & 0xFF) >= least ? 1L : 0L) << row;
        }
        return bits;
    }

    /** Adds eight pairs of bytes at once, and gathers their carries in one byte. */
    private static long overflowing(long a, long b) {
        long low = (a & ~HIGH_BITS) + (b & ~HIGH_BITS);
        long carries = ((a & b) | ((a | b) & low)) & HIGH_BITS;
        return (carries * 0x0002040810204081L) >>> 56;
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

    /** The sum of the members' amounts. */
    public static long sum(long[] bits, long[] amounts) {
        long sum = 0;
        for (int word = 0; word < bits.length; word++) {
            sum += sum(word, bits[word], amounts);
        }
        return sum;
    }

    /** The same for the members of one word. */
    static long sum(int word, long members, long[] amounts) {
        long sum = 0;
        for (long left = members; left != 0; left &= left - 1) {
            sum += amounts[word << 6 | Long.numberOfTrailingZeros(left)];
        }
        return sum;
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

    public static long[] union(int rows, List<long[]> sets) {
        long[] any = none(rows);
        for (long[] set : sets) {
            for (int word = 0; word < any.length; word++) {
                any[word] |= set[word];
            }
        }
        return any;
    }

    static long[] xor(long[] a, long[] b) {
        long[] one = new long[a.length];
        for (int word = 0; word < a.length; word++) {
            one[word] = a[word] ^ b[word];
        }
        return one;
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

    /** Bit i says whether row {@code rows[i]} is a member. */
    public static long[] select(long[] bits, int[] rows) {
        long[] chosen = none(rows.length);
        for (int word = 0; word < chosen.length; word++) {
            long packed = 0;
            for (int i = Math.min(rows.length, (word + 1) * Long.SIZE) - 1; i >= word * Long.SIZE; i--) {
                packed = 2 * packed + (bits[rows[i] >>> 6] >>> rows[i] & 1);
            }
            chosen[word] = packed;
        }
        return chosen;
    }

    /** All members if they are at most {@code most}, and otherwise so many, evenly spaced among them. */
    public static int[] spaced(long[] bits, int most) {
        long count = count(bits);
        if (count <= most) {
            return rows(bits);
        }
        int[] some = new int[most];
        long passed = 0;
        for (int word = 0, next = 0; next < most; word++) {
            long left = bits[word];
            long end = passed + Long.bitCount(left);
            for (long rank = next * count / most; rank < end; rank = ++next * count / most) {
                for (; passed < rank; passed++) {
                    left &= left - 1;
                }
                some[next] = word << 6 | Long.numberOfTrailingZeros(left);
            }
            passed = end;
        }
        return some;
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
