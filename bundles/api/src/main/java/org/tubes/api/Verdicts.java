package org.tubes.api;

import org.osgi.annotation.versioning.ProviderType;
import org.tubes.model.Verdict;

/** A model's verdicts on the rows of a table. Reading them allocates nothing. */
@ProviderType
public interface Verdicts {
    int size();

    Verdict get(int row);

    /** Whether the model is a scorecard, so that the methods below apply. */
    boolean scored();

    /** The class with the most points, even where the answer is refused. */
    int leader(int row);

    /** By how many points the leader beats the next class. */
    int lead(int row);

    double probability(int row, int classIndex);
}
