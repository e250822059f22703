package org.tubes.readers.cells;

import java.util.Arrays;
import org.tubes.model.Codes;

/** A growing list of codes, in one, two or four bytes each as the largest so far requires. */
public final class CodeList {
    private byte[] bytes = {};
    private char[] chars = {};
    private int[] ints = {};
    private int width = Byte.BYTES;
    private int capacity;
    private int size;

    public int size() {
        return size;
    }

    public int get(int row) {
        return width == Byte.BYTES ? bytes[row] & 0xFF : width == Character.BYTES ? chars[row] : ints[row];
    }

    /** Makes room for {@code more} codes, none above {@code largest}. */
    private void reserve(int more, int largest) {
        int needed = Math.addExact(size, more);
        int wider = largest <= 0xFF ? Byte.BYTES : largest <= 0xFFFF ? Character.BYTES : Integer.BYTES;
        if (needed <= capacity && wider <= width) {
            return;
        }
        capacity = needed <= capacity ? capacity : Math.max(needed, 2 * size);
        if (wider <= width) {
            bytes = width == Byte.BYTES ? Arrays.copyOf(bytes, capacity) : bytes;
            chars = width == Character.BYTES ? Arrays.copyOf(chars, capacity) : chars;
            ints = width == Integer.BYTES ? Arrays.copyOf(ints, capacity) : ints;
            return;
        }
        int[] old = new int[size];
        Arrays.setAll(old, this::get);
        width = wider;
        bytes = new byte[0];
        chars = new char[width == Character.BYTES ? capacity : 0];
        ints = new int[width == Integer.BYTES ? capacity : 0];
        size = 0;
        add(old, old.length, largest);
    }

    public void addMissing(int count) {
        reserve(count, 0);
        size += count;
    }

    public void add(int[] codes, int count, int largest) {
        reserve(count, largest);
        int at = size;
        if (width == Byte.BYTES) {
            for (int i = 0; i < count; i++) {
                bytes[at + i] = (byte) codes[i];
            }
        } else if (width == Character.BYTES) {
            for (int i = 0; i < count; i++) {
                chars[at + i] = (char) codes[i];
            }
        } else {
            System.arraycopy(codes, 0, ints, at, count);
        }
        size += count;
    }

    public Codes toCodes() {
        return switch (width) {
            case Byte.BYTES -> Codes.wrap(Arrays.copyOf(bytes, size));
            case Character.BYTES -> Codes.wrap(Arrays.copyOf(chars, size));
            default -> Codes.wrap(Arrays.copyOf(ints, size));
        };
    }
}
