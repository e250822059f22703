package org.tubes.model.cells;

import org.tubes.model.ColumnType;
import org.tubes.model.Notation.Convention;

/** A way of writing values that has two conventions: decimal point or comma, and day or month first. */
public enum Syntax {
    NUMBER("number", "decimal", Convention.POINT, Convention.COMMA),
    DATE("date", "date-order", Convention.DAY_FIRST, Convention.MONTH_FIRST);

    private final String noun;
    private final String option;
    private final Convention first;
    private final Convention second;

    Syntax(String noun, String option, Convention first, Convention second) {
        this.noun = noun;
        this.option = option;
        this.first = first;
        this.second = second;
    }

    public static Syntax of(ColumnType type) {
        return type == ColumnType.DATE ? DATE : NUMBER;
    }

    /** Whether a cell is a number or a date by some convention. */
    public static boolean anyReads(String cell) {
        double[] both = new double[2];
        return NUMBER.read(cell, both) || DATE.read(cell, both);
    }

    /** Writes the cell's value by the first and the second convention, NaN where it has none; false if it has neither. */
    public boolean read(String cell, double[] both) {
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

    /** The place in what {@link #read} writes of the value by a convention; the first's if that is unknown. */
    public int side(Convention convention) {
        return convention == second || convention == Convention.MONTH_FIRST_DOTTED ? 1 : 0;
    }

    public Convention convention(int side) {
        return side == 0 ? first : second;
    }

    public String noun() {
        return noun;
    }

    /** The name of the option that chooses the convention. */
    public String option() {
        return option;
    }

    /** Says that a cell has two readings. */
    public String ambiguity(String quotedCell) {
        return quotedCell + " is ambiguous: it may have " + first.phrase() + " or " + second.phrase();
    }
}
