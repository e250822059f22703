package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/** One tube: {@code forClass} inside it and {@code otherClass} outside. */
public record Checklist(Tube tube, int forClass, int otherClass, List<Long> held, Proof proof)
        implements Decision, Rule {
    /**
     * How good the list is on the training rows.
     *
     * @param cost its mistakes, each counted by its row's weight and its class's cost
     * @param lowerBound no list over the candidate conditions, under the same constraints, costs less
     * @param candidates how many conditions the search chose among
     * @param maxItems the longest list that it allowed
     * @param provenItems no list of at most this many items costs less; it is {@code maxItems} when optimal
     */
    public record Proof(
            long mistakes,
            double cost,
            double lowerBound,
            int candidates,
            int maxItems,
            int provenItems,
            boolean optimal)
            implements Serializable {}

    public Checklist {
        held = List.copyOf(held);
    }

    @Override
    public List<Checklist> rules() {
        return List.of(this);
    }
}
