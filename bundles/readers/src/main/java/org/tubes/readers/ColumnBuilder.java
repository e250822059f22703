package org.tubes.readers;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;
import org.tubes.readers.cells.Batch;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Gaps;
import org.tubes.readers.types.Guess;
import org.tubes.readers.types.Habits;
import org.tubes.support.Limits;

/**
 * Builds one column of a whole table. Cells are coded by a dictionary and typed at the end, once for each different
 * cell. Numbers or dates that hardly repeat are typed early instead, and then held as plain values.
 */
final class ColumnBuilder {
    private final String name;
    private final int slot;
    private final Role role;
    private final @Nullable ColumnType given;
    private final Habits habits;

    private Texts texts;
    private int nextTrial = Character.MAX_VALUE;
    private boolean fractions;
    private Guess guess = new Guess(Optional.empty(), Optional.empty());
    private boolean abandoned;
    private int rows;

    // Set once the column holds plain values.
    private @Nullable Converter direct;
    private double[] values = {};

    /** What training will do with a column. */
    enum Role {
        FEATURE,
        LABEL,
        /** A mistake in it stops nothing: the column is then left empty. */
        IGNORED
    }

    ColumnBuilder(String name, int slot, Role role, @Nullable ColumnType given, Habits habits) {
        this.name = name;
        this.slot = slot;
        this.role = role;
        this.given = role == Role.LABEL ? ColumnType.TEXT : given;
        this.habits = habits;
        texts = new Texts(slot);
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
                convert(round, slot, direct, values, before);
            } else if (!abandoned) {
                texts.add(round);
                if (texts.different() > nextTrial && role == Role.LABEL) {
                    throw Limits.tooManyClasses(habits.file(), name);
                }
                if (texts.different() > nextTrial && given != ColumnType.TEXT) {
                    tryPlainValues();
                }
            }
        } catch (InputException e) {
            abandon(e);
        }
    }

    /** Writes the value of each cell of a slot, from {@code into[start]} on. */
    static void convert(List<Batch> round, int slot, Converter converter, double[] into, int start) {
        int at = start;
        for (Batch batch : round) {
            Arrays.fill(into, at, at + batch.gap(), Double.NaN);
            batch.convert(slot, converter, into, at + batch.gap());
            at += batch.gap() + batch.rows();
        }
    }

    private void abandon(InputException e) {
        if (role != Role.IGNORED) {
            throw e;
        }
        abandoned = true;
        direct = null;
    }

    private void tryPlainValues() {
        nextTrial = (int) Math.min(Integer.MAX_VALUE, 8L * texts.different());
        Converter converter = guess().orElse(null);
        if (converter != null && texts.cells().stream().allMatch(converter::certain)) {
            double[] valueOfCode = texts.values(converter);
            values = new double[rows];
            Arrays.setAll(values, row -> valueOfCode[texts.code(row)]);
            texts = new Texts(slot);
            direct = converter;
        }
    }

    /** Chooses the type; the result is empty for text. */
    Optional<Converter> guess() {
        if (direct != null || abandoned || given == ColumnType.TEXT) {
            return Optional.ofNullable(direct);
        }
        List<String> cells = texts.cells();
        if (given == null) {
            guess = Guess.of(name, cells, texts::line, texts::counts, habits);
        } else {
            Converter converter = new Converter(name, given, habits, false);
            for (int i = 0; i < cells.size(); i++) {
                converter.observe(cells.get(i), texts.line(i));
            }
            guess = new Guess(Optional.of(converter), Optional.empty());
        }
        if (fractions) {
            guess.converter().ifPresent(Converter::storedFractions);
        }
        return guess.converter();
    }

    /** The column, after {@link #guess}. What it was built from is let go, to make room for the next. */
    Column build() {
        try {
            if (!abandoned) {
                return typed();
            }
        } catch (InputException e) {
            abandon(e);
        } finally {
            texts = new Texts(slot);
            values = new double[0];
        }
        return new TextColumn(name, List.of(), Codes.wrap(new byte[rows]));
    }

    private Column typed() {
        if (direct != null) {
            return NumberColumn.of(name, direct.type(), Arrays.copyOf(values, rows));
        }
        if (guess.converter().isPresent()) {
            Converter converter = guess.converter().get();
            return NumberColumn.coded(texts.spelled(name), converter.type(), texts.values(converter));
        }
        if (role != Role.LABEL) {
            return texts.sorted(name, habits::missing);
        }
        return texts.sorted(
                name,
                Gaps.ofLabel(
                        name, texts.cells(), habits, note -> guess = new Guess(Optional.empty(), Optional.of(note))));
    }

    Optional<String> note() {
        return role == Role.IGNORED
                ? Optional.empty()
                : guess.note().or(() -> guess.converter().flatMap(Converter::note));
    }
}
