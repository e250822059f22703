package org.tubes.api;

import java.util.List;
import org.tubes.model.Condition;
import org.tubes.model.Verdict;

/**
 * Changes to a case, each to another column, that together alter its verdict.
 *
 * @param verdict what the changed case gets
 * @param fewest whether no smaller set would do; if false, the search was cut short, though none of these can be dropped
 */
public record Alternative(List<Change> changes, Verdict verdict, boolean fewest) {
    /** The column takes any value that meets all the conditions in {@code to}. */
    public record Change(String column, List<Condition> to) {
        public Change {
            to = List.copyOf(to);
        }
    }

    public Alternative {
        changes = List.copyOf(changes);
    }
}
