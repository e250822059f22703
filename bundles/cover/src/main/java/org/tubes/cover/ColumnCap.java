package org.tubes.cover;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tubes.api.Constraints;
import org.tubes.model.Field;
import org.tubes.model.TubeSystem;

/** {@code --max-columns} by backward elimination: a system that reads too many is built again on the better ones. */
record ColumnCap(Constraints constraints, AllRows rows) {
    boolean keptBy(TubeSystem system) {
        return system.columns().size() <= constraints.maxColumns();
    }

    /** Two thirds of the columns that the system reads, or as many as the cap allows: those that tell the most. */
    List<Field> fewer(List<Field> fields, TubeSystem system) {
        Map<String, Double> worth = new HashMap<>();
        system.conditionsRead().stream()
                .distinct()
                .forEach(condition -> worth.merge(condition.column(), rows.information(condition), Math::max));
        constraints.requiredColumns().forEach(column -> worth.put(column, Double.POSITIVE_INFINITY));
        List<Field> kept = fields.stream()
                .filter(field -> worth.containsKey(field.name()))
                .sorted(Comparator.comparingDouble(field -> -worth.getOrDefault(field.name(), 0.0)))
                .limit(Math.max(constraints.maxColumns(), worth.size() * 2 / 3))
                .toList();
        return fields.stream().filter(kept::contains).toList();
    }

    /** The first tubes that fit, for when no time is left to build again. */
    TubeSystem cut(TubeSystem system) {
        List<TubeSystem.Member> kept = new ArrayList<>();
        for (TubeSystem.Member member : system.rules()) {
            kept.add(member);
            if (!keptBy(new TubeSystem(kept, 0))) {
                kept.remove(kept.size() - 1);
            }
        }
        return new TubeSystem(kept, 0);
    }
}
