package org.tubes.recognizer.wording;

import java.util.List;
import org.tubes.model.Checklist;
import org.tubes.model.Model;

/** The card of a single checklist. */
final class ChecklistDraft extends Draft {
    private final Checklist list;

    ChecklistDraft(Model model, Checklist list) {
        super(model);
        this.list = list;
    }

    @Override
    String kind() {
        return "Checklist";
    }

    @Override
    void write() {
        add(list, "Answer " + classes.get(list.forClass()) + " " + when(list.tube()), "", List.of(), "");
        if (list.tube().atLeast() > 0) {
            decision.add("Otherwise answer " + classes.get(list.otherClass()) + ".");
        }
        if (edited) {
            return;
        }
        Checklist.Proof proof = list.proof();
        boolean counted = proof.cost() == (double) proof.mistakes();
        notes.add("It makes " + Words.count(proof.mistakes(), "mistake") + " on the training rows"
                + (counted ? "." : ", at a cost of " + cost(proof.cost()) + "."));
        String rivals = "list of the " + Words.count(proof.candidates(), "candidate condition")
                + ", under the same constraints,";
        if (proof.optimal()) {
            notes.add("Proven optimal: no " + rivals + (counted ? " makes fewer." : " costs less."));
        } else {
            double gap = proof.cost() > 0 ? 100 * (proof.cost() - proof.lowerBound()) / proof.cost() : 0;
            notes.add("Not proven optimal: the search stopped with a gap of " + Words.rounded(gap) + "%. No " + rivals
                    + (counted ? " makes fewer than " : " costs less than ") + cost(proof.lowerBound()) + ".");
        }
    }

    private static String cost(double cost) {
        return cost >= 100 ? Words.number((long) cost) : Words.rounded(cost);
    }
}
