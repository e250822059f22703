package org.tubes.scorecard;

import org.tubes.api.Constraints;

/** The most items in a tube, tubes in a model, and items in all. */
record Caps(int items, int tubes, int conditions) {
    /** Without {@code --max-items}, no checklist is longer than this. */
    private static final int USUAL_ITEMS = 16;

    private static final int MOST_ITEMS = 250;
    private static final int NONE = Integer.MAX_VALUE;

    static Caps of(Constraints constraints) {
        int items = constraints.maxItems() == NONE ? USUAL_ITEMS : Math.min(MOST_ITEMS, constraints.maxItems());
        return new Caps(items, constraints.maxTubes(), constraints.maxConditions());
    }

    /** Room to see what a larger model would hold, before choosing what to keep. */
    Caps loosened() {
        return new Caps(items, doubled(tubes), doubled(conditions));
    }

    Caps withAnyTubes() {
        return new Caps(items, NONE, conditions);
    }

    private static int doubled(int cap) {
        return (int) Math.min(NONE, 2L * cap + 2);
    }

    /** Single items are grouped into checklists only at the end, so they cannot keep to a cap on tubes. */
    boolean allowSingles() {
        return tubes == NONE;
    }

    boolean hold(Fit fit) {
        return fit.terms.size() <= tubes && fit.conditions() <= conditions;
    }

    /** The most items that a new tube may have. */
    int roomForNew(Fit fit) {
        return fit.terms.size() >= tubes ? 0 : Math.min(items, conditions - fit.conditions());
    }

    /** The most items that a tube may have, with the others as they are. */
    int roomFor(Fit fit, Term term) {
        return Math.min(items, term.shape.size() + Math.max(0, conditions - fit.conditions()));
    }
}
