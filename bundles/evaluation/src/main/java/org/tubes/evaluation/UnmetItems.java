package org.tubes.evaluation;

import java.util.LinkedHashSet;
import java.util.Set;
import org.tubes.api.Listener;
import org.tubes.model.Condition;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.search.Bits;

/** Finds the items that no row of a file meets, which in a hand-written model are most likely slips. */
public final class UnmetItems {
    private final Set<Condition> unmet = new LinkedHashSet<>();

    public UnmetItems(Model model) {
        model.decision().rules().forEach(rule -> unmet.addAll(rule.tube().items()));
    }

    /** Takes the file, or its next part, with its columns read as the model's fields. */
    public void add(Table typed) {
        unmet.removeIf(item -> Bits.count(typed.meeting(item)) > 0);
    }

    public void note(String file, Listener listener) {
        if (!unmet.isEmpty()) {
            listener.note(file + ": no row meets "
                    + InputException.some(unmet.stream().map(Condition::text).toList())
                    + "; if you wrote or edited the model, check the spelling and the units");
        }
    }
}
