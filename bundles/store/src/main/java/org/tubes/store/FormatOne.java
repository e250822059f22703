package org.tubes.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tubes.api.Option;
import org.tubes.model.Conditions;
import org.tubes.model.Provenance;
import org.tubes.model.Spelling;

/**
 * Format 1 is format 2 without tables, gaps, baseline or names. It kept the positive class and the aims only as the
 * options that were typed, so they are recovered from those.
 */
record FormatOne(Map<String, List<String>> options, List<String> classes) {
    int positive() {
        return given(Option.POSITIVE).map(this::classOf).filter(c -> c >= 0).orElse(classes.size() - 1);
    }

    Provenance.Aims aims() {
        List<String> given = options.getOrDefault(Option.COST.name(), List.of());
        List<Double> costs = new ArrayList<>(Collections.nCopies(given.isEmpty() ? 0 : classes.size(), 1.0));
        for (String cost : given) {
            int split = cost.lastIndexOf('=');
            int c = classOf(cost.substring(0, Math.max(0, split)));
            if (c >= 0) {
                costs.set(c, Conditions.number(cost.substring(split + 1)).orElse(1.0));
            }
        }
        return new Provenance.Aims(
                costs,
                given(Option.WEIGHT).orElse(""),
                positive(),
                given(Option.MIN_SENSITIVITY).flatMap(Conditions::number).orElse(0.0),
                given(Option.MIN_SPECIFICITY).flatMap(Conditions::number).orElse(0.0));
    }

    private Optional<String> given(Option<?> option) {
        return options.getOrDefault(option.name(), List.of()).stream().findFirst();
    }

    private int classOf(String typed) {
        return classes.contains(typed)
                ? classes.indexOf(typed)
                : classes.stream()
                        .map(name -> Spelling.key(name, false))
                        .toList()
                        .indexOf(Spelling.key(typed, false));
    }
}
