package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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
    private final int fields;
    private final int[] fieldOfProbe;
    private final int[][] items;
    private final int[] atLeast;

    Layout(Model model) {
        Map<String, List<Condition>> byColumn = new LinkedHashMap<>();
        model.decision().conditionsRead().stream()
                .distinct()
                .forEach(condition -> byColumn.computeIfAbsent(condition.column(), name -> new ArrayList<>())
                        .add(condition));
        List<Probe> made = new ArrayList<>();
        fields = model.fields().size();
        fieldOfProbe = new int[fields];
        for (int i = 0; i < fields; i++) {
            Field field = model.fields().get(i);
            List<Condition> own = byColumn.remove(field.name());
            if (own != null) {
                fieldOfProbe[made.size()] = i;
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

    boolean[] point(@Nullable Object[] values) {
        if (values.length != fields) {
            throw new InputException(
                    "the model has " + fields + " fields, but the case has " + values.length + " values");
        }
        boolean[] point = new boolean[conditions.size()];
        for (int i = 0; i < probes.length; i++) {
            probes[i].test(values[fieldOfProbe[i]], point);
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
        Condition[] met = new Condition[count(tube, point)];
        int next = 0;
        for (int feature : items[tube]) {
            if (point[feature]) {
                met[next++] = conditions.get(feature);
            }
        }
        return met.length >= atLeast[tube]
                ? new Explanation.Match(List.of(met), true, points, answers)
                : new Explanation.Match(List.of(met), false, List.of(), List.of());
    }
}
