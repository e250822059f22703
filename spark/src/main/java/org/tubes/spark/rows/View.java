package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Block;
import org.tubes.engine.prepare.Categories;
import org.tubes.engine.prepare.Classes;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/** Shows a cached piece as the block that builders expect, with spellings merged into classes and categories. */
final class View implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String label;
    private final @Nullable String weight;
    private final int classes;
    private final int[] classOfSpelling;
    private final long[] starts;
    private final ArrayList<Field> fields = new ArrayList<>();

    /** The category of each spelling, for the columns in which some differ. */
    private final HashMap<String, int[]> merged = new HashMap<>();

    View(Field label, Classes classes, @Nullable String weight, long[] starts) {
        this.label = label.name();
        this.weight = weight;
        this.classes = classes.names().size();
        this.starts = starts;
        classOfSpelling =
                IntStream.range(0, label.categories().size()).map(classes::of).toArray();
    }

    void show(Field column) {
        fields.add(column);
    }

    void show(Field spelled, Categories categories) {
        fields.add(categories.field());
        if (!categories.field().categories().equals(spelled.categories())) {
            merged.put(
                    spelled.name(),
                    IntStream.rangeClosed(0, spelled.categories().size())
                            .map(categories::code)
                            .toArray());
        }
    }

    String label() {
        return label;
    }

    List<Field> fields() {
        return List.copyOf(fields);
    }

    Codes labels(Stored piece) {
        Codes spelled = piece.rows().column(label).asText().codes();
        return Codes.of(spelled.size(), classes, row -> classOfSpelling[spelled.get(row) - 1]);
    }

    Block block(Stored piece) {
        Table rows = piece.rows();
        return new Block(
                new Table(
                        rows.name(),
                        rows.rows(),
                        fields.stream().map(field -> column(rows, field)).toList()),
                labels(piece),
                weight == null ? null : (NumberColumn) rows.column(weight),
                starts[piece.partition()] + piece.before());
    }

    private Column column(Table rows, Field field) {
        Column column = rows.column(field.name());
        if (!(column instanceof TextColumn text)) {
            return column;
        }
        int[] category = merged.get(field.name());
        Codes codes = text.codes();
        // The field's own list, so that a task's result holds one copy of it.
        return new TextColumn(
                field.name(),
                field.categories(),
                category == null
                        ? codes
                        : Codes.of(codes.size(), field.categories().size() + 1, row -> category[codes.get(row)]));
    }
}
