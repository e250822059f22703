package org.tubes.model;

/** How a cell is compared with a value. */
public enum Comparison {
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">="),
    EQUAL("="),
    UNEQUAL("!=");

    private final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** False when the cell is NaN, which stands for a missing value. */
    public boolean holds(double cell, double value) {
        return switch (this) {
            case LESS -> cell < value;
            case AT_MOST -> cell <= value;
            case GREATER -> cell > value;
            case AT_LEAST -> cell >= value;
            case EQUAL -> cell == value;
            case UNEQUAL -> cell < value || cell > value;
        };
    }

    /** The comparison that holds for exactly the other present values. */
    public Comparison opposite() {
        return switch (this) {
            case LESS -> AT_LEAST;
            case AT_MOST -> GREATER;
            case GREATER -> AT_MOST;
            case AT_LEAST -> LESS;
            case EQUAL -> UNEQUAL;
            case UNEQUAL -> EQUAL;
        };
    }
}
