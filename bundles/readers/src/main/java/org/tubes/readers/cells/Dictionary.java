package org.tubes.readers.cells;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** The different cells of one column, coded from 1 in the order met, each with the line of its first use. */
public final class Dictionary {
    /** Unknown to whoever wrote the file, so that no file can make its cells collide. Codes do not depend on it. */
    private static final long MIX = ThreadLocalRandom.current().nextLong() | 1;

    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    // Open addressing. The table holds only codes, so that it stays small enough for the cache.
    private int[] codes = new int[16];
    private int shift = Long.SIZE - 4;

    // By code. A short cell is its own hash, and a long one's has the sign bit set.
    private long[] hashes = new long[4];
    private long[] keys = new long[4];
    private long[] lines = new long[4];
    private char[] chars = {};
    private int used;
    private int size;

    public int size() {
        return size;
    }

    /** The characters of its long cells. */
    public int chars() {
        return used;
    }

    public String text(int code) {
        return Keys.text(keys[code], chars);
    }

    public long line(int code) {
        return lines[code];
    }

    void encode(long[] cells, int from, int count, char[] text, long[] lineOfRow, int[] into) {
        for (int row = 0; row < count; row++) {
            long key = cells[from + row];
            int at = place(key);
            // One step past a collision, without a branch that would be mispredicted.
            long other = hashes[codes[at]] ^ key;
            int code = codes[(at + (int) ((other | -other) >>> 63)) & (codes.length - 1)];
            // An empty cell finds code 0 in an empty place.
            into[row] = hashes[code] == key && key >= 0 ? code : find(key, text, lineOfRow[row]);
        }
    }

    private int place(long hash) {
        return (int) (((hash ^ (hash >>> 29) ^ MIX) * GOLDEN) >>> shift);
    }

    private int find(long key, char[] text, long line) {
        if (key == 0) {
            return 0;
        }
        long hash = key > 0 ? key : hash(text, Keys.offset(key), Keys.length(key));
        int at = place(hash);
        for (; codes[at] != 0; at = (at + 1) & (codes.length - 1)) {
            if (hashes[codes[at]] == hash && (key > 0 || same(keys[codes[at]], key, text))) {
                return codes[at];
            }
        }
        codes[at] = ++size;
        add(key, hash, text, line);
        return size;
    }

    private static long hash(char[] text, int offset, int length) {
        long hash = length;
        for (int i = offset; i < offset + length; i++) {
            hash = Long.rotateLeft((hash ^ text[i]) * MIX, 27);
        }
        return hash | Long.MIN_VALUE;
    }

    private boolean same(long own, long key, char[] text) {
        int a = Keys.offset(own);
        int b = Keys.offset(key);
        return Arrays.equals(chars, a, a + Keys.length(own), text, b, b + Keys.length(key));
    }

    private void add(long key, long hash, char[] text, long line) {
        if (size == keys.length) {
            hashes = Arrays.copyOf(hashes, 2 * size);
            keys = Arrays.copyOf(keys, 2 * size);
            lines = Arrays.copyOf(lines, 2 * size);
        }
        hashes[size] = hash;
        keys[size] = key;
        lines[size] = line;
        if (key < 0) {
            int length = Keys.length(key);
            if (length > chars.length - used) {
                chars = Arrays.copyOf(chars, (int) Math.min(Integer.MAX_VALUE, (used + (long) length) * 3 / 2));
            }
            System.arraycopy(text, Keys.offset(key), chars, used, length);
            keys[size] = Keys.slice(used, length);
            used += length;
        }
        // A collision costs a mispredicted branch, so a table that fits the cache anyway is kept sparse.
        if (size > codes.length / (codes.length < 1 << 10 ? 8 : 2)) {
            grow();
        }
    }

    private void grow() {
        codes = new int[2 * codes.length];
        shift--;
        for (int code = 1; code <= size; code++) {
            int at = place(hashes[code]);
            while (codes[at] != 0) {
                at = (at + 1) & (codes.length - 1);
            }
            codes[at] = code;
        }
    }
}
