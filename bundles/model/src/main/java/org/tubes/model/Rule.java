package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/** A tube in a model. */
public sealed interface Rule extends Serializable permits ScoredTube, TubeSystem.Member, Checklist {
    Tube tube();

    /** The class that the tube speaks for. */
    int forClass();

    /** How many training rows of each class the tube holds; empty for a tube written or changed by hand. */
    List<Long> held();
}
