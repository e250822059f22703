package org.tubes.search;

/** How many bit columns each row is in. The counts are bit-sliced: plane p holds bit p of 64 rows' counts a word. */
public final class Counter {
    private final int rows;
    private final int most;
    private final long[][] planes;

    /** Counts of 0, which may rise to {@code most}. */
    public Counter(int rows, int most) {
        this.rows = rows;
        this.most = most;
        planes = new long[Integer.SIZE - Integer.numberOfLeadingZeros(most)][(rows + 63) >>> 6];
    }

    /** Adds one to each row in {@code bits}. */
    public void add(long[] bits) {
        long[] carry = bits.clone();
        for (long[] plane : planes) {
            for (int word = 0; word < carry.length; word++) {
                long before = plane[word];
                plane[word] = before ^ carry[word];
                carry[word] &= before;
            }
        }
    }

    public int get(int row) {
        int count = 0;
        for (int p = 0; p < planes.length; p++) {
            count |= (int) (planes[p][row >>> 6] >>> row & 1) << p;
        }
        return count;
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
        long[] exactly = new long[among.length];
        for (int level = 0; level <= most; level++) {
            System.arraycopy(among, 0, exactly, 0, among.length);
            for (int p = 0; p < planes.length; p++) {
                long[] plane = planes[p];
                long flip = ((level >>> p) & 1) - 1L;
                for (int word = 0; word < exactly.length; word++) {
                    exactly[word] &= plane[word] ^ flip;
                }
            }
            sums[level] = weights.sum(exactly);
        }
        return sums;
    }
}
