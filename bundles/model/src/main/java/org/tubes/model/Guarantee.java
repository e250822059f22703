package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/**
 * When a scorecard refuses, and what that buys: for all classes together, at this confidence, at most {@code maxError}
 * of the rows given an answer are wrong.
 *
 * @param heldOutRows the rows behind the bound, which the scorecard did not learn from
 * @param gates one for each class
 * @param voided whether the model was edited since: it then refuses as before, but promises nothing
 */
public record Guarantee(double maxError, double confidence, long heldOutRows, List<Gate> gates, boolean voided)
        implements Serializable {
    public Guarantee {
        gates = List.copyOf(gates);
    }

    /** This guarantee once the model has changed: the same gates, with no evidence. */
    public Guarantee withoutPromise() {
        List<Gate> bare = gates.stream()
                .map(gate -> gate instanceof Open open ? new Open(open.minLead(), 0, 0) : gate)
                .toList();
        return new Guarantee(maxError, confidence, heldOutRows, bare, true);
    }

    /** When one class may be given as the answer. */
    public sealed interface Gate extends Serializable {}

    /** Answer when the class has at least {@code minLead} points more than every other; with the held-out counts. */
    public record Open(int minLead, long answered, long wrong) implements Gate {}

    /** Never answer this class. Certifying it takes at least {@code rowsNeeded} held-out rows given that answer. */
    public record Closed(long rowsNeeded) implements Gate {}
}
