package org.tubes.recognizer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Field;

/** Tests one value of a case against all conditions on its column, which are consecutive features. */
abstract sealed class Probe permits NumberProbe, TextProbe {
    final Field field;
    final Condition[] conditions;
    final int firstFeature;
    private final String column;

    /** A range of values that no condition tells apart: how to say it, and which of the conditions it meets. */
    record Region(List<Condition> description, List<Boolean> met) {}

    Probe(Field field, List<Condition> conditions, int firstFeature) {
        this.field = field;
        // Keys that are literals in the caller's code then match without comparing their letters.
        column = field.name().intern();
        this.conditions = conditions.toArray(Condition[]::new);
        this.firstFeature = firstFeature;
    }

    static Probe of(Field field, List<Condition> conditions, int firstFeature) {
        return field.type() == ColumnType.TEXT
                ? new TextProbe(field, conditions, firstFeature)
                : new NumberProbe(field, conditions, firstFeature);
    }

    final String column() {
        return column;
    }

    /** Sets this column's features of the point. */
    abstract void test(@Nullable Object value, boolean[] point);

    /** The regions that a value could move to, the nearest first. Some may meet the same conditions. */
    abstract List<Region> regions(@Nullable Object from);

    /** Blanking a cell is offered as a change only where the model itself asks whether it is missing. */
    final boolean asksIfMissing() {
        return List.of(conditions).stream().anyMatch(Condition.Missing.class::isInstance);
    }
}
