package org.tubes.shell;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.tubes.api.Listener;
import org.tubes.model.Condition;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Table;

/** Finds the items that no row of a file meets, which in a hand-written model are most likely slips. */
public final class UnmetItems {
    private final Call call;
    private final Model model;
    private final Set<Condition> unmet = new LinkedHashSet<>();

    public UnmetItems(Call call, Model model) {
        this.call = call;
        this.model = model;
        model.decision().rules().forEach(rule -> unmet.addAll(rule.tube().items()));
    }

    /** Takes the file, or its next part. */
    public void add(Table rows) {
        if (!unmet.isEmpty()) {
            Table typed = call.tubes().reportingTo(Listener.SILENT).conform(rows, model.fields());
            unmet.removeIf(item -> Arrays.stream(typed.meeting(item)).anyMatch(bits -> bits != 0));
        }
    }

    public void note(String file) {
        if (!unmet.isEmpty()) {
            call.listener()
                    .note(file + ": no row meets "
                            + InputException.some(
                                    unmet.stream().map(Condition::text).toList())
                            + "; if you wrote or edited the model, check the spelling and the units");
        }
    }
}
