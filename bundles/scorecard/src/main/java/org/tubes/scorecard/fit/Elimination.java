package org.tubes.scorecard.fit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tubes.scorecard.bins.Indicator;

/**
 * Backward elimination of whole parts of a card, from all classes at once, until it is within its caps. It works on each
 * class's quadratic, and so reads the rows only once.
 */
public final class Elimination {
    /** Rows that a line separates have next to no hessian, so without a floor the strongest line would seem to lose nothing. */
    private static final double LEAST_HESSIAN = 0.3;

    private final List<Scored> classes = new ArrayList<>();
    private final Ledger ledger;

    private record Scored(List<Indicator> indicators, Tableau tableau) {}

    /** A line by its table or tube and its bin; or else, with no bin, a whole table or tube, or a column. */
    private record Part(int id, int bin) {}

    /** Those of one class's indicators that use a part. */
    private record Use(Scored scored, List<Integer> indexes) {
        int[] left() {
            return indexes.stream()
                    .mapToInt(j -> j)
                    .filter(scored.tableau::isFree)
                    .toArray();
        }
    }

    private Elimination(Fit fit, Prices prices) {
        ledger = new Ledger(fit.ledger.columns());
        for (int k : fit.rows.scored) {
            List<Indicator> own = List.copyOf(fit.coefficients(k).keySet());
            own.forEach(ledger::add);
            classes.add(new Scored(own, fit.tableau(k, own, fit.derivatives(k, LEAST_HESSIAN), prices)));
        }
    }

    /** The indicators that stay. Any class may have all of them, and the card is still within the caps. */
    public static Set<Indicator> within(Ledger.Size caps, Fit fit, Prices prices) {
        Elimination card = new Elimination(fit, prices);
        Set<Indicator> required = fit.required.keySet();
        card.drop(
                required,
                one -> IntStream.of(one.on.columns()).mapToObj(id -> new Part(id, -1)),
                new Ledger.Size(Integer.MAX_VALUE, caps.columns(), Integer.MAX_VALUE));
        card.drop(
                required,
                one -> Stream.of(new Part(one.on.id, -1)),
                new Ledger.Size(Integer.MAX_VALUE, Integer.MAX_VALUE, caps.terms()));
        card.drop(required, one -> IntStream.of(one.named).mapToObj(bin -> new Part(one.on.id, bin)), caps);
        Set<Indicator> kept = new TreeSet<>();
        for (Scored scored : card.classes) {
            IntStream.range(0, scored.indicators.size())
                    .filter(scored.tableau::isFree)
                    .forEach(j -> kept.add(scored.indicators.get(j)));
        }
        return kept;
    }

    private void drop(Set<Indicator> required, Function<Indicator, Stream<Part>> partsOf, Ledger.Size caps) {
        List<List<Use>> parts = ledger.size().within(caps) ? List.of() : uses(required, partsOf);
        while (!ledger.size().within(caps)) {
            parts = parts.stream()
                    .filter(part -> part.stream().anyMatch(use -> use.left().length > 0))
                    .map(part -> Map.entry(part, loss(part)))
                    .sorted(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .toList();
            // Ranking anew after every one would take the square of their number.
            for (int i = 0; i <= parts.size() / 16 && !ledger.size().within(caps); i++) {
                parts.get(i).forEach(this::drop);
            }
        }
    }

    private List<List<Use>> uses(Set<Indicator> required, Function<Indicator, Stream<Part>> partsOf) {
        Map<Part, List<Use>> all = new LinkedHashMap<>();
        for (Scored scored : classes) {
            Map<Part, Use> own = new LinkedHashMap<>();
            for (int j = 0; j < scored.indicators.size(); j++) {
                Indicator indicator = scored.indicators.get(j);
                for (Part part : required.contains(indicator)
                        ? List.<Part>of()
                        : partsOf.apply(indicator).toList()) {
                    own.computeIfAbsent(part, unseen -> new Use(scored, new ArrayList<>()))
                            .indexes
                            .add(j);
                }
            }
            own.forEach((part, use) ->
                    all.computeIfAbsent(part, unseen -> new ArrayList<>()).add(use));
        }
        return List.copyOf(all.values());
    }

    /** What a part's going would lose, for each condition of the longest indicator that goes with it. */
    private static double loss(List<Use> part) {
        double loss = 0;
        int longest = 1;
        for (Use use : part) {
            int[] left = use.left();
            loss -= use.scored.tableau.gain(left);
            for (int j : left) {
                Indicator indicator = use.scored.indicators.get(j);
                longest = Math.max(longest, Math.max(indicator.named.length, indicator.on.fixedConditions()));
            }
        }
        return loss / longest;
    }

    private void drop(Use use) {
        for (int j : use.left()) {
            ledger.remove(use.scored.indicators.get(j));
            use.scored.tableau.sweep(j);
        }
    }
}
