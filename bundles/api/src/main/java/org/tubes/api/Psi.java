package org.tubes.api;

import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/** The paper's Ψ (5): the quality of a tube, which chooses its radius. */
@ConsumerType
public interface Psi extends Plugin {
    /**
     * A finite number, on any scale, that rises with {@code n1} and falls with {@code n2}. Counts may be sums of weights.
     *
     * @param n1 the points of the tube's own class in it
     * @param n2 the other points in it
     * @param total1 all points of its own class
     * @param total2 all other points
     */
    double quality(double n1, double n2, double total1, double total2);

    /** This strategy with a value for each of its parameters; throws IllegalArgumentException for a bad value. */
    default Psi with(Map<String, Double> values) {
        return this;
    }
}
