package org.tubes.model;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Each class starts with some points and gains those of the tubes. Most points wins, and a tie goes to the class listed
 * first. Under a guarantee the winner must also lead by enough, or the answer is refused.
 */
public record Scorecard(
        List<Integer> start,
        List<ScoredTube> rules,
        Odds odds,
        @Nullable Guarantee guarantee) implements Decision {
    /** A class's probability is proportional to {@code exp(logitPerPoint * points + offset)}. */
    public record Odds(double logitPerPoint, List<Double> offsets) implements Serializable {
        public Odds {
            offsets = List.copyOf(offsets);
        }
    }

    public Scorecard {
        start = List.copyOf(start);
        rules = List.copyOf(rules);
        int classes = start.size();
        if (odds.offsets().size() != classes
                || rules.stream()
                        .flatMap(r -> r.steps().stream())
                        .anyMatch(s -> s.points().size() != classes)) {
            throw new InputException("a scorecard needs points for each of its " + classes + " classes");
        }
    }

    public Optional<Guarantee> findGuarantee() {
        return Optional.ofNullable(guarantee);
    }

    public Scorecard with(Guarantee certified) {
        return new Scorecard(start, rules, odds, certified);
    }
}
