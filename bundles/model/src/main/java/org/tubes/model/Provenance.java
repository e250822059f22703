package org.tubes.model;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a model came to be. It holds nothing that differs between two equal runs, such as a time or a thread count.
 *
 * @param options the options given, by name
 * @param strategies for each role ({@code psi}, {@code delta}) the strategy used, with its parameters
 * @param classRows the training rows of each class
 * @param columns the columns that training could use
 * @param edited whether the model was changed by hand since
 * @param profiles one for each tube, in order, or empty if none is known
 */
public record Provenance(
        String method,
        Map<String, List<String>> options,
        Map<String, String> strategies,
        List<Long> classRows,
        int columns,
        boolean edited,
        List<Profile> profiles)
        implements Serializable {
    public Provenance {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
        strategies = Collections.unmodifiableMap(new TreeMap<>(strategies));
        classRows = List.copyOf(classRows);
        profiles = profiles.stream().allMatch(Profile.UNKNOWN::equals) ? List.of() : List.copyOf(profiles);
    }

    /** With no profiles. */
    public Provenance(
            String method,
            Map<String, List<String>> options,
            Map<String, String> strategies,
            List<Long> classRows,
            int columns,
            boolean edited) {
        this(method, options, strategies, classRows, columns, edited, List.of());
    }

    /** The profile of a tube, by its index; {@link Profile#UNKNOWN} if there is none. */
    public Profile profile(int tube) {
        return tube < profiles.size() ? profiles.get(tube) : Profile.UNKNOWN;
    }
}
