package org.tubes.recognizer.wording;

import java.util.List;
import org.tubes.model.Model;

/**
 * Every sentence of a printed model, for any medium to lay out in this order. Applying it by hand gives exactly the
 * recognizer's verdicts. Names and values are as the user spelled them, so escape them for the medium.
 *
 * @param title such as "Scorecard for risk"
 * @param size such as "3 tubes, 9 conditions"
 * @param warnings what a reader must know first, such as that the model was edited
 * @param opening what to do before the tubes
 * @param grids runs of tubes that read better as one table
 * @param decision how to get from the tubes to the answer
 * @param gates under a guarantee, when each class may be answered
 * @param notes the guarantee, proof or completeness, and the training rows
 */
public record Card(
        String title,
        String size,
        List<String> warnings,
        List<String> opening,
        List<Entry> tubes,
        List<Grid> grids,
        List<String> decision,
        List<Line> gates,
        List<String> notes) {
    /**
     * One tube.
     *
     * @param name such as "Tube 2"
     * @param heading such as "+5 for yes if at least 2 of these 3"
     * @param items its conditions, in the model's order
     * @param tableHeading what to do with {@code table}; may be empty
     * @param table the points of each step, or the terms of φ, the strongest first; empty for most tubes
     * @param evidence the training rows that it holds
     */
    public record Entry(
            String name, String heading, List<String> items, String tableHeading, List<Line> table, String evidence) {
        public Entry {
            items = List.copyOf(items);
            table = List.copyOf(table);
        }
    }

    /** A scorecard's tubes {@code from} up to {@code to}, of one item each: a row for each, and a column for each class. */
    public record Grid(int from, int to, String heading) {}

    /** A row of a two-column table. */
    public record Line(String when, String then) {}

    public Card {
        warnings = List.copyOf(warnings);
        opening = List.copyOf(opening);
        tubes = List.copyOf(tubes);
        grids = List.copyOf(grids);
        decision = List.copyOf(decision);
        gates = List.copyOf(gates);
        notes = List.copyOf(notes);
    }

    /** The model in words. */
    public static Card of(Model model) {
        return Draft.of(model).card();
    }
}
