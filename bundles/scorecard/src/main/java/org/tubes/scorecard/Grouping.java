package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.model.Condition;
import org.tubes.model.ScoredTube;

/** Gathers one-item tubes that give the same points into one checklist, which gives those points for each item met. */
final class Grouping {
    private Grouping() {}

    /** Longer tubes stay first, in their order. */
    static List<ScoredTube> of(List<ScoredTube> tubes, int maxItems) {
        List<ScoredTube> grouped = new ArrayList<>(
                tubes.stream().filter(tube -> tube.items().size() > 1).toList());
        int first = grouped.size();
        for (ScoredTube single : tubes) {
            if (single.items().size() == 1) {
                int home = IntStream.range(first, grouped.size())
                        .filter(g -> grouped.get(g).items().size() < maxItems && suits(single, grouped.get(g)))
                        .findFirst()
                        .orElse(-1);
                if (home < 0) {
                    grouped.add(single);
                } else {
                    grouped.set(home, joined(grouped.get(home), single.items().get(0)));
                }
            }
        }
        return grouped;
    }

    private static boolean suits(ScoredTube single, ScoredTube group) {
        Condition item = single.items().get(0);
        return single.steps().get(0).equals(group.steps().get(0))
                && group.items().stream()
                        .allMatch(other -> !other.column().equals(item.column()) || (names(item) && names(other)));
    }

    /** Two conditions on one column can share a checklist if each names a category, since neither implies the other. */
    private static boolean names(Condition condition) {
        return condition instanceof Condition.Category category && category.equal();
    }

    private static ScoredTube joined(ScoredTube group, Condition item) {
        List<Condition> items = new ArrayList<>(group.items());
        items.add(item);
        List<ScoredTube.Step> steps = new ArrayList<>(group.steps());
        steps.add(new ScoredTube.Step(
                items.size(),
                steps.get(0).points().stream()
                        .map(points -> points * items.size())
                        .toList()));
        return new ScoredTube(items, steps, List.of());
    }
}
