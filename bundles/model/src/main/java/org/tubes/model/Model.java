package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/**
 * What every method learns. It holds values only, so it outlives the bundles that made it and is safe across threads.
 *
 * @param label the name of the column that it predicts
 * @param classes as spelled in training, the commonest first
 * @param fields the columns that its conditions read
 */
public record Model(String label, List<String> classes, List<Field> fields, Decision decision, Provenance provenance)
        implements Serializable {
    public Model {
        classes = List.copyOf(classes);
        fields = List.copyOf(fields);
    }

    /** The number of items in all tubes. */
    public int conditions() {
        return decision.rules().stream()
                .mapToInt(rule -> rule.tube().items().size())
                .sum();
    }

    /** The number of terms in the φ of all impure tubes. */
    public int phiTerms() {
        return decision.conditionsRead().size() - conditions();
    }

    public Model with(Decision other) {
        return new Model(label, classes, fields, other, provenance);
    }
}
