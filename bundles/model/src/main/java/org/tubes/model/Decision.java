package org.tubes.model;

import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tubes and a way to decide by them. Classes are indexes into {@link Model#classes}. */
public sealed interface Decision extends Serializable permits Scorecard, TubeSystem, Checklist {
    List<? extends Rule> rules();

    /** The conditions outside tables: the items of tubes, and the terms of their φ. Repeats are kept. */
    default List<Condition> items() {
        return rules().stream().flatMap(rule -> rule.tube().items().stream()).toList();
    }

    /** The columns that a case must supply, in the order of their first use. */
    default Set<String> columns() {
        return items().stream().map(Condition::column).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Every condition that a verdict can depend on; one that appears twice is listed twice. */
    default List<Condition> conditionsRead() {
        return items();
    }
}
