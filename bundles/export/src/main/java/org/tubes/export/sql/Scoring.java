package org.tubes.export.sql;

import java.util.Collection;
import java.util.List;
import org.tubes.model.Model;

/**
 * A model as SQL expressions, in layers. A value reads the table's columns and the values of earlier layers, so nothing
 * is computed twice. On a Spark DataFrame, add each layer with {@code withColumns}, add {@code prediction}, and drop
 * {@link #names}.
 *
 * @param points for a scorecard, the name of the value that holds each class's points; else empty
 * @param prediction an expression for the class as spelled in training, NULL on refusal
 */
public record Scoring(List<Layer> layers, List<String> points, String prediction) {
    /**
     * Values that can be computed side by side.
     *
     * @param carried the earlier values that are still read after this layer
     */
    public record Layer(String name, List<Value> values, List<String> carried) {
        public Layer {
            values = List.copyOf(values);
            carried = List.copyOf(carried);
        }
    }

    /** An expression, under a name that needs no quotes, with a comment that may be empty. */
    public record Value(String name, String sql, String comment) {}

    public Scoring {
        layers = List.copyOf(layers);
        points = List.copyOf(points);
    }

    /** The expressions for a model. No value is named like one of its fields or one of {@code taken}. */
    public static Scoring of(Model model, Dialect dialect, Collection<String> taken) {
        return new Translation(model, dialect, taken).scoring();
    }

    /** The names of all values. */
    public List<String> names() {
        return layers.stream()
                .flatMap(layer -> layer.values().stream())
                .map(Value::name)
                .toList();
    }
}
