package org.tubes.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * A partition of one column into lines. Numbers and dates have ranges, ascending and with no hole, and then their
 * special codes. Text has groups of categories and one {@link Band.Others}. A {@link Band.Missing} line comes last.
 *
 * @param missingLine the line of a missing value: its own, one that it shares, or {@link #NO_LINE}
 * @param exactCase whether letter case tells categories apart
 */
public record Bands(String column, List<Band> lines, int missingLine, boolean exactCase) implements Serializable {
    /** Where a missing value falls if training had none. */
    public static final int NO_LINE = -1;

    public Bands {
        lines = List.copyOf(lines);
    }

    /** Whether the column holds text. */
    public boolean categorical() {
        return lines.contains(new Band.Others());
    }

    /** The cuts between the ranges, ascending. */
    public List<Condition.Cut> cuts() {
        List<Condition.Cut> cuts = new ArrayList<>();
        for (Band line : lines) {
            if (line instanceof Band.Range range && range.from() != null) {
                cuts.add(range.from());
            }
        }
        return cuts;
    }

    /** The comparisons that place a value: each cut, named category, special code and own line for missing values. */
    public List<Condition> conditions() {
        List<Condition> conditions = new ArrayList<>(cuts());
        for (Band line : lines) {
            if (line instanceof Band.Categories group) {
                group.values().forEach(value -> conditions.add(new Condition.Category(column, true, value, exactCase)));
            } else if (line instanceof Band.Special special) {
                conditions.add(new Condition.Cut(column, Comparison.EQUAL, special.code()));
            } else if (line instanceof Band.Missing) {
                conditions.add(new Condition.Missing(column, true));
            }
        }
        return conditions;
    }

    /** The line of a number or date; NaN is a missing value. */
    public int lineOf(double cell) {
        if (Double.isNaN(cell)) {
            return missingLine;
        }
        int found = 0;
        for (int line = 1; line < lines.size(); line++) {
            Band band = lines.get(line);
            if (band instanceof Band.Special special
                    ? special.code() == cell
                    : band instanceof Band.Range range
                            && range.from() != null
                            && range.from().metBy(cell)) {
                found = line;
            }
        }
        return found;
    }

    /** The line of each named category, by its {@link Spelling#key}. */
    public Map<String, Integer> linesByKey() {
        Map<String, Integer> named = new HashMap<>();
        for (int line = 0; line < lines.size(); line++) {
            if (lines.get(line) instanceof Band.Categories group) {
                for (String value : group.values()) {
                    named.put(Spelling.key(value, exactCase), line);
                }
            }
        }
        return named;
    }

    /** The line of each row of a column. */
    public IntUnaryOperator linesOf(Column cells) {
        if (cells instanceof NumberColumn numbers) {
            return row -> lineOf(numbers.get(row));
        }
        TextColumn text = (TextColumn) cells;
        Map<String, Integer> named = linesByKey();
        int others = lines.indexOf(new Band.Others());
        int[] ofCode = new int[text.values().size() + 1];
        ofCode[0] = missingLine;
        for (int code = 1; code < ofCode.length; code++) {
            ofCode[code] = named.getOrDefault(Spelling.key(text.values().get(code - 1), exactCase), others);
        }
        return row -> ofCode[text.codes().get(row)];
    }
}
