package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.model.Condition;
import org.tubes.model.ScoredTube;

/** A checklist being written up: its items, and each class's points for each number of items met. */
final class Ladder {
    private final List<Condition> items;
    private final int[][] points;

    Ladder(List<Condition> items, int classes) {
        this.items = List.copyOf(items);
        points = new int[items.size() + 1][classes];
    }

    List<Condition> items() {
        return items;
    }

    /** Adds a shape's ramp. If {@code mirrored}, this ladder's items are the opposites of the shape's. */
    void add(Shape shape, int[] perStep, boolean mirrored) {
        for (int met = 0; met < points.length; met++) {
            int level = Math.max(0, Math.min(shape.high, mirrored ? items.size() - met : met) - shape.low);
            for (int k = 0; k < perStep.length; k++) {
                points[met][k] += level * perStep[k];
            }
        }
    }

    /** The points for meeting no item, which belong with the starts. */
    int base(int k) {
        return points[0][k];
    }

    /** The tube, whose steps are counted from {@link #base}; or none, if its points cancel. */
    List<ScoredTube> written() {
        int[][] gained = new int[points.length][points[0].length];
        for (int met = 0; met < points.length; met++) {
            for (int k = 0; k < gained[met].length; k++) {
                gained[met][k] = points[met][k] - base(k);
            }
        }
        // With two classes, points against the second read better as points for the first.
        if (gained[0].length == 2 && Arrays.stream(gained).allMatch(both -> both[1] <= 0)) {
            Arrays.setAll(gained, met -> new int[] {-gained[met][1], 0});
        }
        List<ScoredTube.Step> steps = new ArrayList<>();
        for (int met = 1; met < gained.length; met++) {
            if (!Arrays.equals(gained[met], gained[met - 1])) {
                steps.add(new ScoredTube.Step(
                        met, Arrays.stream(gained[met]).boxed().toList()));
            }
        }
        return steps.isEmpty() ? List.of() : List.of(new ScoredTube(items, steps, List.of()));
    }
}
