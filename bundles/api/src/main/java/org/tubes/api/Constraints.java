package org.tubes.api;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.tubes.model.Condition;

/**
 * The options that bind a model, checked against the data. A cap that was not given is {@link Integer#MAX_VALUE}, and a
 * floor is 0.
 *
 * @param requiredColumns each must appear in some item
 * @param requiredItems each must be an item
 * @param rising for a number or date column, true if higher values may only speak for the positive class, and false if
 *     only against it
 * @param positive the class that sensitivity and directions refer to; by default the rarest
 * @param costs for each class, the cost of missing one of its rows
 * @param specials for a number column, its codes that are no quantities, ascending
 * @param bands for a number or date column, the cuts of its table, ascending
 */
public record Constraints(
        int maxItems,
        int maxTubes,
        int maxConditions,
        List<String> requiredColumns,
        List<Condition> requiredItems,
        Map<String, Boolean> rising,
        int positive,
        double minSensitivity,
        double minSpecificity,
        List<Double> costs,
        int maxColumns,
        int maxPoints,
        Map<String, List<Double>> specials,
        Map<String, List<Condition.Cut>> bands) {
    public Constraints {
        requiredColumns = List.copyOf(requiredColumns);
        requiredItems = List.copyOf(requiredItems);
        rising = Map.copyOf(rising);
        costs = List.copyOf(costs);
        specials = Map.copyOf(specials);
        bands = Map.copyOf(bands);
    }

    /** With nothing said of columns, points, special codes or bands. */
    public Constraints(
            int maxItems,
            int maxTubes,
            int maxConditions,
            List<String> requiredColumns,
            List<Condition> requiredItems,
            Map<String, Boolean> rising,
            int positive,
            double minSensitivity,
            double minSpecificity,
            List<Double> costs) {
        this(
                maxItems,
                maxTubes,
                maxConditions,
                requiredColumns,
                requiredItems,
                rising,
                positive,
                minSensitivity,
                minSpecificity,
                costs,
                Integer.MAX_VALUE,
                Integer.MAX_VALUE,
                Map.of(),
                Map.of());
    }

    public static Constraints none(int classes) {
        int any = Integer.MAX_VALUE;
        return new Constraints(
                any, any, any, List.of(), List.of(), Map.of(), classes - 1, 0, 0, Collections.nCopies(classes, 1.0));
    }
}
