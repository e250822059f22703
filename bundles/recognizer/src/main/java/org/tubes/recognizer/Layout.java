package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tubes.api.Explanation;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.model.Tube;

/** Numbers a model's distinct conditions, which are the features of its cube. A point is one boolean for each. */
final class Layout {
    private final List<Condition> conditions = new ArrayList<>();
    private final Map<Condition, Integer> features = new HashMap<>();
    private final Probe[] probes;
    private final int[][] items;
    private final int[] atLeast;

    Layout(Model model) {
        Map<String, List<Condition>> byColumn = new LinkedHashMap<>();
        model.decision().conditionsRead().stream()
                .distinct()
                .forEach(condition -> byColumn.computeIfAbsent(condition.column(), name -> new ArrayList<>())
                        .add(condition));
        List<Probe> made = new ArrayList<>();
        for (Field field : model.fields()) {
            List<Condition> own = byColumn.remove(field.name());
            if (own != null) {
                made.add(Probe.of(field, own, conditions.size()));
                own.forEach(condition -> features.put(condition, features.size()));
                conditions.addAll(own);
            }
        }
        if (!byColumn.isEmpty()) {
            throw new InputException("the model's conditions read columns that it does not list: " + byColumn.keySet());
        }
        probes = made.toArray(Probe[]::new);
        List<Tube> tubes =
                model.decision().rules().stream().map(rule -> rule.tube()).toList();
        items = tubes.stream().map(tube -> features(tube.items())).toArray(int[][]::new);
        atLeast = tubes.stream().mapToInt(Tube::atLeast).toArray();
    }

    int[] features(List<Condition> some) {
        return some.stream().mapToInt(features::get).toArray();
    }

    List<Probe> probes() {
        return List.of(probes);
    }

    int tubes() {
        return items.length;
    }

    int[] items(int tube) {
        return items[tube];
    }

    int atLeast(int tube) {
        return atLeast[tube];
    }

    boolean[] point(Map<String, ?> row) {
        boolean[] point = new boolean[conditions.size()];
        for (Probe probe : probes) {
            Object value = row.get(probe.column());
            if (value == null && !row.containsKey(probe.column())) {
                throw new InputException("the case has no value for '" + probe.column()
                        + "', which the model reads; if it is missing, give null or empty text");
            }
            probe.test(value, point);
        }
        return point;
    }

    BitColumns bitColumns(Table table) {
        return new BitColumns(conditions.stream().map(table::meeting).toArray(long[][]::new), table.rows());
    }

    /** How many of a tube's items a point meets: the number of items less the distance (1) from the centre. */
    int count(int tube, boolean[] point) {
        int count = 0;
        for (int feature : items[tube]) {
            count += point[feature] ? 1 : 0;
        }
        return count;
    }

    /** Inequality (2). */
    boolean holds(int tube, boolean[] point) {
        return count(tube, point) >= atLeast[tube];
    }

    /** The points and answers count only if the tube holds the point. */
    Explanation.Match match(int tube, boolean[] point, List<Integer> points, List<Integer> answers) {
        List<Condition> met = new ArrayList<>();
        for (int feature : items[tube]) {
            if (point[feature]) {
                met.add(conditions.get(feature));
            }
        }
        return met.size() >= atLeast[tube]
                ? new Explanation.Match(met, true, points, answers)
                : new Explanation.Match(met, false, List.of(), List.of());
    }
}
