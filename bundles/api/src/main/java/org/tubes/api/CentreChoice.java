package org.tubes.api;

import java.util.random.RandomGenerator;
import org.osgi.annotation.versioning.ConsumerType;

/** Chooses the point at which the next tube starts. */
@ConsumerType
public interface CentreChoice extends Plugin {
    /**
     * The index, below {@code count}, of the chosen candidate.
     *
     * @param distances each candidate's distance from the nearest centre built, in that tube's own metric
     */
    int choose(int[] distances, int count, RandomGenerator random);
}
