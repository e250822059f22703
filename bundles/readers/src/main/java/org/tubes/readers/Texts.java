package org.tubes.readers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.tubes.model.Codes;
import org.tubes.model.TextColumn;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.cells.CodeList;
import org.tubes.readers.cells.Dictionary;
import org.tubes.readers.types.Converter;

/** One column's cells so far, as a dictionary and a code for each row. */
final class Texts {
    private final int slot;
    private final Dictionary dictionary = new Dictionary();
    private final List<String> cells = new ArrayList<>();
    private CodeList codes = new CodeList();

    Texts(int slot) {
        this.slot = slot;
    }

    void add(List<Batch> round) {
        int[] buffer = {};
        for (Batch batch : round) {
            if (batch.rows() > buffer.length) {
                buffer = new int[batch.rows() + batch.rows() / 8];
            }
            batch.encode(slot, dictionary, buffer);
            codes.addMissing(batch.gap());
            codes.add(buffer, batch.rows(), dictionary.size());
        }
    }

    /** Forgets the rows and keeps the dictionary. */
    void clearRows() {
        codes = new CodeList();
    }

    int rows() {
        return codes.size();
    }

    int code(int row) {
        return codes.get(row);
    }

    int different() {
        return dictionary.size();
    }

    int chars() {
        return dictionary.chars();
    }

    /** The different cells; that at index {@code i} has code {@code i + 1}. */
    List<String> cells() {
        while (cells.size() < dictionary.size()) {
            cells.add(dictionary.text(cells.size() + 1));
        }
        return cells;
    }

    /** The first line of the cell at this index. */
    long line(int index) {
        return dictionary.line(index + 1);
    }

    /** The rows of each code. */
    int[] counts() {
        int[] counts = new int[dictionary.size() + 1];
        for (int row = 0; row < codes.size(); row++) {
            counts[codes.get(row)]++;
        }
        return counts;
    }

    /** The value of each code. */
    double[] values(Converter converter) {
        double[] values = new double[cells().size() + 1];
        values[0] = Double.NaN;
        for (int i = 0; i < cells.size(); i++) {
            values[i + 1] = converter.value(cells.get(i), line(i));
        }
        return values;
    }

    /** The rows, with their values in the order met. */
    TextColumn spelled(String name) {
        return new TextColumn(name, cells(), codes.toCodes());
    }

    /** The rows, with their values distinct and sorted as training wants them. */
    TextColumn sorted(String name, Predicate<String> missing) {
        String[] sorted = cells().stream().filter(missing.negate()).toArray(String[]::new);
        // A column of nearly unique cells is left out of training, so sorting it would be wasted.
        if (sorted.length == cells.size() && sorted.length > Character.MAX_VALUE) {
            return spelled(name);
        }
        List<String> values = Arrays.stream(sorted).sorted().distinct().toList();
        int[] recoded = new int[cells.size() + 1];
        for (int i = 0; i < cells.size(); i++) {
            recoded[i + 1] = Math.max(0, Collections.binarySearch(values, cells.get(i)) + 1);
        }
        return new TextColumn(name, values, Codes.of(rows(), values.size() + 1, row -> recoded[codes.get(row)]));
    }
}
