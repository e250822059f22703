package org.tubes.readers;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Column;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Distinct;
import org.tubes.readers.types.Draft;
import org.tubes.readers.types.Draft.Role;
import org.tubes.readers.types.Typing;
import org.tubes.support.Limits;

/**
 * Builds one column of a whole table. Cells are coded by a dictionary and typed at the end, once for each different
 * cell. Numbers or dates that hardly repeat are typed early instead, and then held as plain values.
 */
final class ColumnBuilder {
    private final String file;
    private final Draft draft;
    private final int slot;

    private Texts texts;
    private int nextTrial = Character.MAX_VALUE;
    private boolean fractions;
    private @Nullable InputException mistake;
    private int rows;

    // Set once the column holds plain values.
    private @Nullable Converter direct;
    private double[] values = {};

    ColumnBuilder(String file, Draft draft, int slot) {
        this.file = file;
        this.draft = draft;
        this.slot = slot;
        texts = new Texts(slot);
    }

    Draft draft() {
        return draft;
    }

    void add(List<Batch> round, int more) {
        int before = rows;
        rows = Math.addExact(rows, more);
        for (Batch batch : round) {
            fractions |= batch.storesFractions(slot);
        }
        try {
            if (direct != null) {
                if (rows > values.length) {
                    values = Arrays.copyOf(values, Math.max(rows, before + before / 2));
                }
                Batch.convert(round, slot, direct, values, before);
            } else if (mistake == null) {
                texts.add(round);
                if (texts.different() > nextTrial) {
                    tryPlainValues();
                }
            }
        } catch (InputException e) {
            if (draft.role() != Role.IGNORED) {
                throw e;
            }
            mistake = e;
            direct = null;
        }
    }

    private void tryPlainValues() {
        if (draft.role() == Role.LABEL) {
            throw Limits.tooManyClasses(file, draft.name());
        }
        nextTrial = (int) Math.min(Integer.MAX_VALUE, 8L * texts.different());
        Converter converter = guess().orElse(null);
        Distinct cells = texts.distinct();
        if (converter != null && cells.cells().stream().allMatch(converter::certain)) {
            double[] valueOfCode = converter.values(cells);
            values = new double[rows];
            Arrays.setAll(values, row -> valueOfCode[texts.code(row)]);
            texts = new Texts(slot);
            direct = converter;
        }
    }

    /** Chooses the type; the result is empty for text. */
    Optional<Converter> guess() {
        if (direct != null || mistake != null) {
            return Optional.ofNullable(direct);
        }
        Optional<Converter> converter = draft.guess(texts.distinct());
        if (fractions) {
            converter.ifPresent(Converter::storedFractions);
        }
        return converter;
    }

    /** The column, after {@link #guess}. What it was built from is let go, to make room for the next. */
    Column build() {
        try {
            if (mistake != null) {
                return Typing.empty(draft, rows, mistake);
            }
            return direct == null
                    ? draft.typed(texts.distinct(), texts.codes())
                    : NumberColumn.of(draft.name(), direct.type(), Arrays.copyOf(values, rows))
                            .with(direct.notation());
        } catch (InputException e) {
            return Typing.empty(draft, rows, e);
        } finally {
            texts = new Texts(slot);
            values = new double[0];
        }
    }
}
