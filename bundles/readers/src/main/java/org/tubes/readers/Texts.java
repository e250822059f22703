package org.tubes.readers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.model.Codes;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.cells.CodeList;
import org.tubes.readers.cells.Dictionary;
import org.tubes.readers.types.Distinct;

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

    int code(int row) {
        return codes.get(row);
    }

    int different() {
        return dictionary.size();
    }

    int chars() {
        return dictionary.chars();
    }

    Distinct distinct() {
        while (cells.size() < dictionary.size()) {
            cells.add(dictionary.text(cells.size() + 1));
        }
        return new Distinct(cells, index -> dictionary.line(index + 1), this::rows);
    }

    private long[] rows() {
        long[] rows = new long[dictionary.size() + 1];
        for (int row = 0; row < codes.size(); row++) {
            rows[codes.get(row)]++;
        }
        return Arrays.copyOfRange(rows, 1, rows.length);
    }

    Codes codes() {
        return codes.toCodes();
    }
}
