package org.tubes.model;

/** What a column's cells are. */
public enum ColumnType {
    NUMBER,
    /** A local date and time, held as a number: see {@link Dates}. */
    DATE,
    TEXT
}
