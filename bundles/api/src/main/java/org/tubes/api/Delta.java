package org.tubes.api;

import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The paper's δ₀ and δ₁: a feature is essential when its mean σ (4) in a tube is at most δ₀ or at least δ₁. Both methods
 * get the feature's mean in the other class, the number of points behind σ, and the number of columns in play.
 */
@ConsumerType
public interface Delta extends Plugin {
    /** δ₀. */
    double lower(double otherMean, double points, int columns);

    /** δ₁. */
    double upper(double otherMean, double points, int columns);

    /** This strategy with a value for each of its parameters; throws IllegalArgumentException for a bad value. */
    default Delta with(Map<String, Double> values) {
        return this;
    }
}
