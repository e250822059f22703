package org.tubes.model;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Whole numbers from 0, one a row, held in one, two or four bytes each. The {@code wrap} methods take over an array
 * without copying it, so the caller must not change it afterwards.
 */
public final class Codes implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int RUN = 1024;
    private static final byte[] NO_BYTES = {};
    private static final char[] NO_CHARS = {};
    private static final int[] NO_INTS = {};

    // At most one of the three arrays is not empty.
    private final byte[] bytes;
    private final char[] chars;
    private final int[] ints;
    private final int offset;
    private final int size;

    private Codes(byte[] bytes, char[] chars, int[] ints, int offset, int size) {
        this.bytes = bytes;
        this.chars = chars;
        this.ints = ints;
        this.offset = offset;
        this.size = size;
    }

    /** Each byte is read as unsigned. */
    public static Codes wrap(byte[] codes) {
        return new Codes(codes, NO_CHARS, NO_INTS, 0, codes.length);
    }

    public static Codes wrap(char[] codes) {
        return new Codes(NO_BYTES, codes, NO_INTS, 0, codes.length);
    }

    public static Codes wrap(int[] codes) {
        return new Codes(NO_BYTES, NO_CHARS, codes, 0, codes.length);
    }

    /** The narrowest form of {@code size} codes, each below {@code limit}. */
    public static Codes of(int size, int limit, IntUnaryOperator codeOfRow) {
        if (limit <= 1 << Byte.SIZE) {
            byte[] codes = new byte[size];
            for (int row = 0; row < size; row++) {
                codes[row] = (byte) codeOfRow.applyAsInt(row);
            }
            return wrap(codes);
        }
        if (limit <= 1 << Character.SIZE) {
            char[] codes = new char[size];
            for (int row = 0; row < size; row++) {
                codes[row] = (char) codeOfRow.applyAsInt(row);
            }
            return wrap(codes);
        }
        int[] codes = new int[size];
        Arrays.setAll(codes, codeOfRow);
        return wrap(codes);
    }

    /** A copy of the rows of all these, one after another. */
    public static Codes join(List<Codes> parts) {
        int size = parts.stream().mapToInt(Codes::size).sum();
        if (parts.stream().allMatch(part -> part.bytes.length > 0)) {
            return wrap(join(parts, part -> part.bytes, new byte[size]));
        }
        if (parts.stream().allMatch(part -> part.chars.length > 0)) {
            return wrap(join(parts, part -> part.chars, new char[size]));
        }
        int[] all = parts.stream()
                .flatMapToInt(part -> IntStream.range(0, part.size).map(part::get))
                .toArray();
        return of(size, Arrays.stream(all).max().orElse(0) + 1, row -> all[row]);
    }

    private static <A> A join(List<Codes> parts, Function<Codes, A> array, A all) {
        int next = 0;
        for (Codes part : parts) {
            System.arraycopy(array.apply(part), part.offset, all, next, part.size);
            next += part.size;
        }
        return all;
    }

    public int size() {
        return size;
    }

    public int get(int row) {
        if (bytes.length > 0) {
            return bytes[offset + row] & 0xFF;
        }
        return chars.length > 0 ? chars[offset + row] : ints[offset + row];
    }

    /** A view of rows {@code from} up to {@code to}; nothing is copied. */
    public Codes slice(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new Codes(bytes, chars, ints, offset + from, to - from);
    }

    /** A copy of these rows, in this order. */
    public Codes select(int[] rows) {
        if (bytes.length > 0) {
            byte[] chosen = new byte[rows.length];
            for (int i = 0; i < rows.length; i++) {
                chosen[i] = bytes[offset + rows[i]];
            }
            return wrap(chosen);
        }
        if (chars.length > 0) {
            char[] chosen = new char[rows.length];
            for (int i = 0; i < rows.length; i++) {
                chosen[i] = chars[offset + rows[i]];
            }
            return wrap(chosen);
        }
        return of(rows.length, Integer.MAX_VALUE, i -> get(rows[i]));
    }

    /** Writes the codes of {@code count} rows from {@code from} on, several times as fast as {@link #get} gives them. */
    public void copy(int from, int count, int[] into) {
        Objects.checkFromIndexSize(from, count, size);
        int first = offset + from;
        if (bytes.length > 0) {
            for (int i = 0; i < count; i++) {
                into[i] = bytes[first + i] & 0xFF;
            }
        } else if (chars.length > 0) {
            for (int i = 0; i < count; i++) {
                into[i] = chars[first + i];
            }
        } else {
            System.arraycopy(ints, first, into, 0, count);
        }
    }

    /** For each code below {@code limit}, how many rows have it. */
    public int[] counts(int limit) {
        int[] counts = new int[limit];
        int[] run = new int[Math.min(size, RUN)];
        for (int from = 0; from < size; from += RUN) {
            int count = Math.min(RUN, size - from);
            copy(from, count, run);
            count(run, count, counts);
        }
        return counts;
    }

    private static void count(int[] codes, int count, int[] counts) {
        for (int i = 0; i < count; i++) {
            if (codes[i] < counts.length) {
                counts[codes[i]]++;
            }
        }
    }

    /** For each code below {@code limit}, whether a row has it. */
    public boolean[] used(int limit) {
        boolean[] used = new boolean[limit];
        int[] counts = counts(limit);
        for (int code = 0; code < limit; code++) {
            used[code] = counts[code] > 0;
        }
        return used;
    }

    /** One bit a row: the entry, 0 or 1, that its code has in {@code flags}. */
    public long[] flagged(byte[] flags) {
        long[] bits = new long[(size + 63) >>> 6];
        for (int word = 0; word < bits.length; word++) {
            int from = offset + (word << 6);
            int to = Math.min(from + 64, offset + size);
            bits[word] = bytes.length > 0
                    ? pack(bytes, from, to, flags)
                    : chars.length > 0 ? pack(chars, from, to, flags) : pack(ints, from, to, flags);
        }
        return bits;
    }

    // One loop for each width, since a choice inside the loop halves its speed.
    private static long pack(byte[] codes, int from, int to, byte[] flags) {
        long packed = 0;
        for (int i = to - 1; i >= from; i--) {
            packed = 2 * packed + flags[codes[i] & 0xFF];
        }
        return packed;
    }

    private static long pack(char[] codes, int from, int to, byte[] flags) {
        long packed = 0;
        for (int i = to - 1; i >= from; i--) {
            packed = 2 * packed + flags[codes[i]];
        }
        return packed;
    }

    private static long pack(int[] codes, int from, int to, byte[] flags) {
        long packed = 0;
        for (int i = to - 1; i >= from; i--) {
            packed = 2 * packed + flags[codes[i]];
        }
        return packed;
    }
}
