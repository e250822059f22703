package org.tubes.api;

import org.osgi.annotation.versioning.ConsumerType;
import org.tubes.model.Scorecard;

/** A builder that can also give new points to tubes that are already chosen. */
@ConsumerType
public interface Refitter extends Builder {
    /** The same items and steps, with points and counts fitted to this data and no guarantee. */
    Scorecard refit(Scorecard card, TrainingSet data, Run run);
}
