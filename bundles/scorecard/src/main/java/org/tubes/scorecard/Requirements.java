package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Constraints;
import org.tubes.model.Condition;
import org.tubes.model.InputException;
import org.tubes.search.Cube;

/** Puts each required condition and column where it does the most good, or the least harm, within the caps. */
final class Requirements {
    /** How many of a required column's features are tried, spread over its range. */
    private static final int FEATURES_TRIED = 8;

    private final Sample sample;
    private final Constraints constraints;
    private final Caps caps;
    private final Prices prices;
    private final Directions directions;
    private final List<Condition> placed = new ArrayList<>();
    private Fit fit;
    private @Nullable Fit best;

    private Requirements(Fit fit, Constraints constraints, Caps caps, Prices prices, Directions directions) {
        this.sample = fit.sample;
        this.fit = fit;
        this.constraints = constraints;
        this.caps = caps;
        this.prices = prices;
        this.directions = directions;
    }

    static Fit meet(Fit fit, Constraints constraints, Caps caps, Prices prices, Directions directions) {
        return new Requirements(fit, constraints, caps, prices, directions).meet();
    }

    private Fit meet() {
        Items items = sample.items;
        for (Condition required : constraints.requiredItems()) {
            if (!keep(item -> items.condition(item).equals(required))) {
                place(new int[] {items.given(required)}, "'" + required.text() + "'");
            }
        }
        for (String column : constraints.requiredColumns()) {
            if (!keep(item -> items.condition(item).column().equals(column))) {
                place(featuresOf(column), "column '" + column + "'");
            }
        }
        return fit;
    }

    /** Whether the model has such an item already; if so, that item is not replaced later. */
    private boolean keep(IntPredicate wanted) {
        for (Term term : fit.terms) {
            for (int item : term.shape.features) {
                if (wanted.test(item)) {
                    placed.add(sample.items.condition(item));
                    return true;
                }
            }
        }
        return false;
    }

    private boolean free(int item) {
        return !placed.contains(sample.items.condition(item)) && !placed.contains(sample.items.opposite(item));
    }

    private int[] featuresOf(String name) {
        Cube cube = sample.cube;
        for (int column = 0; column < cube.columns(); column++) {
            int first = cube.firstFeature(column);
            int pairs = (cube.firstFeature(column + 1) - first) / 2;
            if (pairs > 0 && cube.field(column).name().equals(name)) {
                int tried = Math.min(pairs, FEATURES_TRIED);
                int[] features = new int[2 * tried];
                Arrays.setAll(features, i -> first + (i / 2 * 2 + 1) * pairs / (2 * tried) * 2 + i % 2);
                return features;
            }
        }
        throw new InputException("column '" + name + "' is required, but no condition on it tells rows apart");
    }

    private void place(int[] candidates, String what) {
        best = null;
        for (int item : candidates) {
            for (int k = sample.firstScoredClass(); k < sample.classes && caps.roomForNew(fit) > 0; k++) {
                offer(Trial.adding(fit, Shape.single(item), Scout.direction(sample, k, 1), prices), fit.terms.size());
            }
            for (int t = 0; t < fit.terms.size(); t++) {
                placeIn(fit, t, item);
                if (Arrays.stream(fit.terms.get(t).shape.features)
                        .noneMatch(own -> constraints.requiredItems().contains(sample.items.condition(own)))) {
                    placeIn(fit.mirrored(t), t, item);
                }
            }
        }
        for (int t = fit.terms.size() - 1; best == null && t >= 0; t--) {
            if (Arrays.stream(fit.terms.get(t).shape.features).allMatch(this::free)) {
                fit = fit.without(t);
                place(candidates, what);
                return;
            }
        }
        if (best == null) {
            throw new InputException(what + " is required, but the caps and directions given leave no place for it");
        }
        fit = best;
        keep(item -> Arrays.stream(candidates).anyMatch(candidate -> candidate == item));
    }

    private void placeIn(Fit into, int t, int item) {
        Term term = into.terms.get(t);
        Shape shape = term.shape;
        String column = sample.items.condition(item).column();
        int[] sameColumn = IntStream.range(0, shape.size())
                .filter(i -> sample.items.condition(shape.features[i]).column().equals(column))
                .toArray();
        if (sameColumn.length == 0 && shape.size() < caps.roomFor(fit, term)) {
            offer(Trial.replacing(into, t, shape.adding(item, shape.low, shape.high), prices), t);
            offer(Trial.replacing(into, t, shape.adding(item, shape.low + 1, shape.high + 1), prices), t);
        }
        for (int i = 0; i < shape.size(); i++) {
            boolean full = sameColumn.length == 0 && caps.roomForNew(fit) <= 0;
            if ((full || (sameColumn.length == 1 && sameColumn[0] == i)) && free(fit.terms.get(t).shape.features[i])) {
                offer(Trial.replacing(into, t, shape.replacing(i, item), prices), t);
            }
        }
    }

    private void offer(Fit tried, int changed) {
        Fit allowed = tried;
        Term term = tried.terms.get(changed);
        if (!directions.allow(term)) {
            // The data point the other way: the item stays, with as little weight as it can have.
            Term faint = term.with(
                    Arrays.stream(term.logits).map(logit -> -1e-6 * logit).toArray());
            allowed = directions.allow(faint) ? Fit.of(sample, tried.termsWith(changed, faint), tried.start) : null;
        }
        if (allowed != null && (best == null || prices.worth(allowed) > prices.worth(best))) {
            best = allowed;
        }
    }
}
