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
public record Model(
        String label,
        List<String> classes,
        List<Field> fields,
        Decision decision,
        Provenance provenance,
        Gaps gaps,
        Baseline baseline)
        implements Serializable {
    public Model {
        classes = List.copyOf(classes);
        fields = List.copyOf(fields);
    }

    /** With gaps allowed anywhere, and no baseline. */
    public Model(String label, List<String> classes, List<Field> fields, Decision decision, Provenance provenance) {
        this(label, classes, fields, decision, provenance, Gaps.ANYWHERE, Baseline.UNKNOWN);
    }

    /** The tables of a scorecard; none for any other kind of model. */
    public List<PointsTable> tables() {
        return decision instanceof Scorecard card ? card.tables() : List.of();
    }

    /** The comparisons of a column with one value, in all tables and tubes. */
    public int conditions() {
        return items()
                + tables().stream()
                        .mapToInt(table -> table.bands().conditions().size())
                        .sum();
    }

    /** The places where a table of numbers or dates goes from rising to falling, or back. */
    public int turns() {
        return tables().stream().mapToInt(PointsTable::turns).sum();
    }

    /** The points other than 0 in tables, for each class, and the items of tubes. */
    public int numbers() {
        return items()
                + (int) tables().stream()
                        .flatMap(table -> table.points().stream())
                        .flatMap(List::stream)
                        .filter(points -> points != 0)
                        .count();
    }

    private int items() {
        return decision.rules().stream()
                .mapToInt(rule -> rule.tube().items().size())
                .sum();
    }

    /** The number of terms in the φ of all impure tubes. */
    public int phiTerms() {
        return decision.conditionsRead().size() - conditions();
    }

    public Model with(Decision other) {
        return new Model(label, classes, fields, other, provenance, gaps, baseline);
    }
}
