package org.tubes.recognizer.wording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tubes.model.Band;
import org.tubes.model.Bands;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.PointsTable;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;

/**
 * A table or a tube of a two-class scorecard as a reason for a row's risk, in words fit for a letter. The words depend
 * on the line alone, so that a query can give them too. A row's reasons are its levels with an excess above 0, the
 * largest first, and in the card's order where they tie.
 *
 * @param levels for a table, one for each line and then one for a gap that has no line; for a tube, one for each number
 *     of items met, from 0
 */
public record Factor(List<Level> levels) {
    /** So many categories are named in a reason. More would tell an applicant little. */
    private static final int MOST_NAMED = 3;

    /** The points of risk that a line adds over the safest of its table or tube, and what it says of the row. */
    public record Level(int excess, String text) {}

    public Factor {
        levels = List.copyOf(levels);
    }

    /** One for each table and then one for each tube, or an {@link InputException} if the model gives no risk. */
    public static List<Factor> of(Model model) {
        if (!(model.decision() instanceof Scorecard card) || model.classes().size() != 2) {
            throw new InputException("reasons are for a scorecard of two classes, which gives one risk; --explain shows"
                    + " what decides for any model");
        }
        Terms terms = new Terms(model);
        List<Factor> factors = new ArrayList<>();
        for (PointsTable table : card.tables()) {
            int lines = table.points().size();
            factors.add(of(
                    card,
                    Stream.concat(table.points().stream(), Stream.of(table.average()))
                            .toList(),
                    lines,
                    line -> model.names().column(table.column()) + " is "
                            + (line == lines
                                    ? "missing"
                                    : band(terms, table.bands(), line) + contrast(card, terms, table, line))));
        }
        for (ScoredTube tube : card.rules()) {
            List<List<Integer>> points = IntStream.rangeClosed(0, tube.items().size())
                    .mapToObj(met -> List.of(tube.points(met, 0), tube.points(met, 1)))
                    .toList();
            factors.add(of(card, points, points.size(), met -> standing(terms, tube, met)));
        }
        return factors;
    }

    /** The safest is sought among the first {@code real} points. */
    private static Factor of(Scorecard card, List<List<Integer>> points, int real, IntFunction<String> text) {
        int[] risks = risks(card, points);
        int safest = Arrays.stream(risks, 0, real).min().orElseThrow();
        return new Factor(IntStream.range(0, risks.length)
                .mapToObj(i -> new Level(Math.max(0, risks[i] - safest), text.apply(i)))
                .toList());
    }

    private static int[] risks(Scorecard card, List<List<Integer>> points) {
        return points.stream()
                .mapToInt(byClass -> byClass.get(card.positive()) - byClass.get(1 - card.positive()))
                .toArray();
    }

    /** The best of values is a reason only against a gap or a code. Unless it says so, it reads as a fault. */
    private static String contrast(Scorecard card, Terms terms, PointsTable table, int line) {
        int[] risks = risks(card, table.points());
        List<Band> lines = table.bands().lines();
        List<Integer> safer = IntStream.range(0, risks.length)
                .filter(other -> risks[other] < risks[line])
                .boxed()
                .toList();
        if (safer.isEmpty() || !isValue(lines.get(line)) || safer.stream().anyMatch(i -> isValue(lines.get(i)))) {
            return "";
        }
        return ", rather than "
                + Words.list(
                        safer.stream().map(i -> band(terms, table.bands(), i)).toList(), "or");
    }

    private static boolean isValue(Band band) {
        return !(band instanceof Band.Missing || band instanceof Band.Special);
    }

    private static String band(Terms terms, Bands bands, int line) {
        Band band = bands.lines().get(line);
        if (!bands.categorical() || band instanceof Band.Missing) {
            return terms.bands(bands, List.of(line), terms.unit(bands.column()));
        }
        boolean others = band instanceof Band.Others;
        List<String> named = terms.categories(bands, other -> others || other == line);
        String text = named.isEmpty()
                ? "given"
                : named.size() > MOST_NAMED
                        ? "in a group with a higher risk"
                        : (others ? "other than " : "") + Words.list(named, "or");
        return text + (line == bands.missingLine() ? ", or missing" : "");
    }

    private static String standing(Terms terms, ScoredTube tube, int met) {
        List<String> clauses = tube.items().stream().map(terms::clause).toList();
        int items = clauses.size();
        int[] steps = tube.steps().stream().mapToInt(ScoredTube.Step::atLeast).toArray();
        int first = Arrays.stream(steps).filter(step -> step <= met).max().orElse(0);
        int last = Arrays.stream(steps).filter(step -> step > met).min().orElse(items + 1) - 1;
        if (first == items || (first == 1 && last == items)) {
            return Words.list(clauses, first == items ? "and" : "or");
        }
        String share = last == items
                ? "at least " + first + " of these apply"
                : last == 0
                        ? (items == 1 ? "this does not apply" : "none of these applies")
                        : first > 0
                                ? Words.span(first, last) + " of these apply"
                                : last + 1 == items
                                        ? "not all of these apply"
                                        : "fewer than " + (last + 1) + " of these apply";
        return share + ": " + String.join("; ", clauses);
    }
}
