package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/** Tubes and a way to decide by them. Classes are indexes into {@link Model#classes}. */
public sealed interface Decision extends Serializable permits Scorecard, TubeSystem, Checklist {
    List<? extends Rule> rules();

    /** Every condition that a verdict can depend on; one that appears twice is listed twice. */
    default List<Condition> conditionsRead() {
        return rules().stream().flatMap(rule -> rule.tube().items().stream()).toList();
    }
}
