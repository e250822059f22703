package org.tubes.model;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;

/**
 * A tube that gives points. Further steps are tubes with the same centre and smaller radii, so the points can change
 * with the number of items met. A row gets the points of the highest step that it reaches, and none below the first.
 */
public record ScoredTube(List<Condition> items, List<Step> steps, List<Long> held) implements Rule {
    /** The points, one entry a class, for meeting at least this many items. */
    public record Step(int atLeast, List<Integer> points) implements Serializable {
        public Step {
            points = List.copyOf(points);
        }
    }

    public ScoredTube {
        items = List.copyOf(items);
        steps = List.copyOf(steps);
        held = List.copyOf(held);
        int previous = 0;
        for (Step step : steps) {
            if (step.atLeast() <= previous || step.atLeast() > items.size()) {
                throw new InputException("a tube's steps must rise from 1 to at most its " + items.size() + " items");
            }
            previous = step.atLeast();
        }
        if (steps.isEmpty()) {
            throw new InputException("a tube of a scorecard needs points");
        }
    }

    @Override
    public Tube tube() {
        return new Tube(items, steps.get(0).atLeast());
    }

    /** The first class with the most points on the first step. */
    @Override
    public int forClass() {
        List<Integer> points = steps.get(0).points();
        return points.indexOf(Collections.max(points));
    }

    /** The points of the highest step that a row reaches by meeting {@code met} items; empty below the first. */
    public List<Integer> pointsFor(int met) {
        List<Integer> points = List.of();
        for (Step step : steps) {
            points = met >= step.atLeast() ? step.points() : points;
        }
        return points;
    }

    /** The points that a class gets from a row that meets {@code met} items. */
    public int points(int met, int classIndex) {
        return met < steps.get(0).atLeast() ? 0 : pointsFor(met).get(classIndex);
    }
}
