package org.tubes.api;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.tubes.model.Decision;

/** A method of learning, chosen by {@code --method}. */
@ConsumerType
public interface Builder extends Plugin {
    /**
     * The options that it honours beyond {@link Option#ALWAYS}: constants of {@link Option}, or its own, which then
     * appear on the command line. Any other option is rejected before {@link #build} is called.
     */
    default List<Option<?>> options() {
        return List.of();
    }

    /** The Ψ to use when none is given, as {@code NAME[:key=value,…]}. */
    default String defaultPsi(Options options) {
        return "gain";
    }

    /** The δ to use when none is given. */
    default String defaultDelta(Options options) {
        return "scaled";
    }

    /** The result must depend only on the data, the options and the seed, never on the number of threads. */
    Decision build(TrainingSet data, Run run);
}
