package org.tubes.readers.types;

import static org.tubes.support.ColumnNames.quoted;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tubes.model.ColumnType;
import org.tubes.model.cells.Syntax;
import org.tubes.model.cells.Words;

/**
 * The type that a column's cells suggest. A column of numbers with a few stray words is still one of numbers, so that
 * converting it names the first stray.
 *
 * @param converter empty for text; else it has observed every cell
 * @param note what the user may not expect
 */
public record Guess(Optional<Converter> converter, Optional<String> note) {
    private static final Guess TEXT = new Guess(Optional.empty(), Optional.empty());

    /** More different numbers than this are measurements rather than the names of categories. */
    private static final int FEW_VALUES = 20;

    private static final int FEW_WORDS = 5;
    private static final int SURELY_TEXT = 1000;

    /**
     * Guesses from a column's different cells.
     *
     * @param lines the first line of each cell, by its index
     * @param counts the rows of each cell, from index 1; asked for only if the cells are mixed
     */
    public static Guess of(
            String column, List<String> cells, IntToLongFunction lines, Supplier<int[]> counts, Habits habits) {
        Guess best = TEXT;
        for (ColumnType type : List.of(ColumnType.NUMBER, ColumnType.DATE)) {
            Converter converter = new Converter(column, type, habits, true);
            // 1 for a value, -1 for a word, 0 for a gap.
            byte[] kinds = new byte[cells.size()];
            int values = 0;
            int words = 0;
            for (int i = 0; i < kinds.length && words < SURELY_TEXT + 10L * values; i++) {
                String cell = cells.get(i);
                if (habits.missing(cell)) {
                    continue;
                }
                if (converter.observe(cell, lines.applyAsLong(i))) {
                    kinds[i] = 1;
                    values++;
                } else if (!Words.gapAmongValues(cell)) {
                    kinds[i] = -1;
                    words++;
                }
            }
            if (values > 0 && words == 0 && type == ColumnType.NUMBER && dayNumbers(column, cells, kinds)) {
                return new Guess(
                        Optional.of(new Converter(column, ColumnType.DATE, habits, true)),
                        Optional.of(habits.file() + ": read column " + quoted(column)
                                + " as a spreadsheet's day numbers; --type " + quoted(column + "=number")
                                + " overrides that"));
            }
            if (values > 0 && words == 0) {
                return type == ColumnType.NUMBER && codes(cells, kinds, counts)
                        ? text(habits, column, "its numbers have leading zeros, like codes", type)
                        : new Guess(Optional.of(converter), Optional.empty());
            }
            if (values > 0
                    && words < SURELY_TEXT + 10L * values
                    && best.converter().isEmpty()) {
                Mix mix = Mix.of(kinds, counts.get(), values, words);
                if (mix.strays()) {
                    best = new Guess(Optional.of(converter), Optional.empty());
                } else if (mix.valueRows() > mix.wordRows()) {
                    int first = mix.firstWord();
                    String why = "it holds " + quoted(cells.get(first)) + " (" + habits.place(lines.applyAsLong(first))
                            + ") among its " + converter.syntax().noun() + "s";
                    best = text(habits, column, why, type);
                }
            }
        }
        return best;
    }

    private static Guess text(Habits habits, String column, String why, ColumnType otherwise) {
        return new Guess(
                Optional.empty(),
                Optional.of(habits.file() + ": read column " + quoted(column) + " as text, since " + why + "; --type "
                        + quoted(column + "=" + Syntax.of(otherwise).noun()) + " overrides that"));
    }

    /** Whether a column of numbers is named as a date, and all of them could be one. */
    private static boolean dayNumbers(String column, List<String> cells, byte[] kinds) {
        String name = column.toLowerCase(Locale.ROOT);
        if (!(name.contains("date") || name.contains("datum"))
                || !column.matches("(.*\\P{L})?(?i:date|datum)(\\P{L}.*)?|.*\\p{Ll}Date")) {
            return false;
        }
        double[] both = new double[2];
        return IntStream.range(0, kinds.length).allMatch(i -> kinds[i] == 0 || Syntax.DATE.read(cells.get(i), both));
    }

    /** Whether the cells are like postal codes: digits of one width, some with a leading zero, and often repeated. */
    private static boolean codes(List<String> cells, byte[] kinds, Supplier<int[]> counts) {
        int width = 0;
        boolean padded = false;
        for (int i = 0; i < kinds.length; i++) {
            String cell = cells.get(i);
            if (kinds[i] > 0) {
                if (cell.length() < 3 || (width > 0 && cell.length() != width) || !digits(cell)) {
                    return false;
                }
                width = cell.length();
                padded |= cell.charAt(0) == '0';
            }
        }
        return padded && Mix.of(kinds, counts.get(), 0, 0).valueRows() >= 5L * cells.size();
    }

    private static boolean digits(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) < '0' || cell.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }

    private record Mix(int values, int words, long valueRows, long wordRows, int firstWord) {
        static Mix of(byte[] kinds, int[] counts, int values, int words) {
            long valueRows = 0;
            long wordRows = 0;
            int firstWord = 0;
            for (int i = kinds.length - 1; i >= 0; i--) {
                valueRows += kinds[i] > 0 ? counts[i + 1] : 0;
                wordRows += kinds[i] < 0 ? counts[i + 1] : 0;
                firstWord = kinds[i] < 0 ? i : firstWord;
            }
            return new Mix(values, words, valueRows, wordRows, firstWord);
        }

        /** Whether the words are slips among measurements, and not categories such as {@code 1, 2, 3+}. */
        boolean strays() {
            boolean rare = wordRows <= Math.max(2, valueRows / 100) && valueRows >= 3 * wordRows;
            return rare || (values > FEW_VALUES && (words <= FEW_WORDS || valueRows >= 9 * wordRows));
        }
    }
}
