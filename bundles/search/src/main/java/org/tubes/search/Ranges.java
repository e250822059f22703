package org.tubes.search;

import java.util.Arrays;
import org.tubes.model.Codes;
import org.tubes.model.NumberColumn;

/**
 * A column of numbers or dates sorted into bins: 0 for missing cells, then the ranges between some edges, and from
 * {@link #end} one for each special code. A range that no row lies in gets no bin, unless its edge is to be kept.
 */
public final class Ranges {
    public final char[] binOfRow;
    public final int end;

    /** The least and the greatest value in each range; the wrong way round if it is empty. */
    public final double[] lowest;

    public final double[] highest;

    private final EdgeIndex index;
    private final double[] specials;

    /** The bin of each place: the places are the bins before the empty ones are dropped. */
    private final char[] binOfPlace;

    /**
     * Sorts a column.
     *
     * @param edges ascending, each the lowest value that a range may hold
     * @param kept those of them that start a bin even if it stays empty
     * @param specials ascending
     */
    public Ranges(NumberColumn column, double[] edges, double[] kept, double[] specials) {
        this.specials = specials;
        double[] dictionary = column.dictionary();
        boolean byCode = dictionary.length > 0 && dictionary.length <= column.size() / 2;
        index = new EdgeIndex(edges, byCode ? dictionary.length : column.size());
        binOfPlace = new char[edges.length + 2 + specials.length];
        lowest = new double[binOfPlace.length];
        highest = new double[binOfPlace.length];
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        Arrays.fill(highest, Double.NEGATIVE_INFINITY);
        if (byCode) {
            Codes codes = column.codes().orElseThrow();
            char[] ofCode = places(dictionary, codes.used(dictionary.length));
            end = dropEmpty(kept);
            binOfRow = bins(codes, bins(ofCode));
        } else {
            char[] ofRow = places(column);
            end = dropEmpty(kept);
            binOfRow = bins(ofRow);
        }
    }

    public int bins() {
        return end + specials.length;
    }

    /** The bin that an ordinary value lies in. */
    public int binOf(double value) {
        return binOfPlace[1 + index.atMost(value + 0.0)];
    }

    /** Whether the column holds 0 and 1 and no other ordinary value. */
    public boolean zeroOrOne() {
        return end == 3 && lowest[1] == 0 && highest[1] == 0 && lowest[2] == 1 && highest[2] == 1;
    }

    private char[] places(NumberColumn column) {
        char[] places = new char[column.size()];
        for (int row = 0; row < places.length; row++) {
            places[row] = place(column.get(row));
        }
        return places;
    }

    private char[] places(double[] values, boolean[] used) {
        char[] places = new char[values.length];
        for (int code = 0; code < places.length; code++) {
            places[code] = used[code] ? place(values[code]) : 0;
        }
        return places;
    }

    private char place(double cell) {
        if (Double.isNaN(cell)) {
            return 0;
        }
        double value = cell + 0.0;
        int special = specials.length == 0 ? -1 : Arrays.binarySearch(specials, value);
        if (special >= 0) {
            return (char) (binOfPlace.length - specials.length + special);
        }
        int place = 1 + index.atMost(value);
        if (value < lowest[place]) {
            lowest[place] = value;
        }
        if (value > highest[place]) {
            highest[place] = value;
        }
        return (char) place;
    }

    /** Numbers the bins, and returns the end of the ranges. */
    private int dropEmpty(double[] kept) {
        boolean[] starts = new boolean[binOfPlace.length];
        Arrays.fill(starts, starts.length - specials.length, starts.length, true);
        for (double edge : kept) {
            starts[1 + index.atMost(edge + 0.0)] = true;
        }
        int bin = 1;
        boolean occupied = false;
        for (int place = 1; place < starts.length; place++) {
            boolean filled = lowest[place] <= highest[place];
            if (starts[place] || (filled && occupied)) {
                bin++;
                occupied = false;
            }
            if (!occupied) {
                lowest[bin] = lowest[place];
                highest[bin] = highest[place];
            }
            occupied |= filled;
            binOfPlace[place] = (char) bin;
        }
        return bin + 1 - specials.length;
    }

    private char[] bins(char[] places) {
        for (int i = 0; i < places.length; i++) {
            places[i] = binOfPlace[places[i]];
        }
        return places;
    }

    private static char[] bins(Codes codes, char[] binOfCode) {
        char[] bins = new char[codes.size()];
        for (int row = 0; row < bins.length; row++) {
            bins[row] = binOfCode[codes.get(row)];
        }
        return bins;
    }
}
