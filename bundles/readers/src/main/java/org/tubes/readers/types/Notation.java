package org.tubes.readers.types;

import org.tubes.api.Option;
import org.tubes.api.Reading;
import org.tubes.model.ColumnType;

/** A way of writing values that has two conventions: decimal point or comma, and day or month first. */
public enum Notation {
    NUMBER(ColumnType.NUMBER, "number", "point", "comma", "a decimal point", "a decimal comma"),
    DATE(ColumnType.DATE, "date", "dmy", "mdy", "the day first", "the month first");

    final ColumnType type;
    final String noun;
    private final String firstValue;
    private final String secondValue;
    private final String firstWords;
    private final String secondWords;

    /** One of the two conventions, or neither. */
    public enum Convention {
        FIRST,
        SECOND,
        UNKNOWN
    }

    Notation(
            ColumnType type,
            String noun,
            String firstValue,
            String secondValue,
            String firstWords,
            String secondWords) {
        this.type = type;
        this.noun = noun;
        this.firstValue = firstValue;
        this.secondValue = secondValue;
        this.firstWords = firstWords;
        this.secondWords = secondWords;
    }

    static Notation of(ColumnType type) {
        return type == ColumnType.DATE ? DATE : NUMBER;
    }

    /** Whether a cell is a number or a date by some convention. */
    public static boolean anyReads(String cell) {
        double[] both = new double[2];
        return NUMBER.read(cell, both) || DATE.read(cell, both);
    }

    /** Writes the cell's value by each convention, NaN where it has none, and tells whether it has any. */
    boolean read(String cell, double[] both) {
        both[0] = Double.NaN;
        both[1] = Double.NaN;
        if (hasDigit(cell)) {
            if (this == NUMBER) {
                NumberText.read(cell, both);
            } else {
                DateText.read(cell, both);
            }
        }
        return !Double.isNaN(both[0]) || !Double.isNaN(both[1]);
    }

    private static boolean hasDigit(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (Character.isDigit(cell.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    Option<String> option() {
        return this == NUMBER ? Reading.DECIMAL : Reading.DATE_ORDER;
    }

    String optionValue(Convention convention) {
        return convention == Convention.FIRST ? firstValue : secondValue;
    }

    String words(Convention convention) {
        return convention == Convention.FIRST ? firstWords : secondWords;
    }
}
