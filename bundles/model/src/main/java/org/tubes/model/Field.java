package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/**
 * A column as training saw it, which is how a file to predict must be read.
 *
 * @param categories the values of a text column, sorted; empty for other types
 * @param exactCase whether letter case tells categories apart
 */
public record Field(String name, ColumnType type, List<String> categories, boolean exactCase) implements Serializable {
    public Field {
        categories = List.copyOf(categories);
    }

    public static Field of(String name, ColumnType type) {
        return new Field(name, type, List.of(), false);
    }
}
