package org.tubes.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tubes.api.Explanation;
import org.tubes.api.Verdicts;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Provenance;
import org.tubes.model.TextColumn;
import org.tubes.model.TubeSystem;
import org.tubes.model.Verdict;

class TallyTest {
    /** A scorecard of two classes that gives the second these points, and refuses a lead below {@code minLead}. */
    private record Scored(int[] points, int minLead) implements Verdicts {
        @Override
        public int size() {
            return points.length;
        }

        @Override
        public Verdict get(int row) {
            return lead(row) < minLead
                    ? new Verdict.Refusal(Verdict.Cause.UNCERTAIN, "")
                    : new Verdict.Answer(leader(row), "");
        }

        @Override
        public Explanation explain(int row) {
            return new Explanation(get(row), List.of(), List.of(), List.of());
        }

        @Override
        public boolean scored() {
            return true;
        }

        @Override
        public int leader(int row) {
            return points[row] > 0 ? 1 : 0;
        }

        @Override
        public int lead(int row) {
            return Math.abs(points[row]);
        }

        @Override
        public double probability(int row, int classIndex) {
            return 1 / (1 + Math.exp((classIndex == 1 ? -0.25 : 0.25) * points[row]));
        }
    }

    private static Model model(String... classes) {
        return new Model(
                "y",
                List.of(classes),
                List.of(),
                new TubeSystem(List.of(), 0),
                new Provenance("any", Map.of(), Map.of(), List.of(), 0, false));
    }

    private static TextColumn column(String... cells) {
        return TextColumn.of("y", Arrays.asList(cells));
    }

    @Test
    void countsRefusalsUnknownClassesAndOtherSpellings() {
        Figures figures = Figures.of(
                model("no", "yes"),
                new Scored(new int[] {5, -5, 1, 5, -5, 5, 5}, 2),
                column("yes", " YES.", "yes", "no", "no", "maybe", ""));
        Confusion confusion = figures.confusion();
        assertEquals(List.of("no", "yes", "maybe"), confusion.classes());
        assertEquals(new Rate(2, 6), confusion.accuracy());
        assertEquals(new Rate(3, 5), confusion.error());
        assertEquals(new Rate(1, 3), confusion.sensitivity(1));
        assertEquals(new Rate(1, 3), confusion.specificity(1));
        assertEquals(new Rate(1, 2), confusion.precision(0));
        assertEquals(1, confusion.refused(1));
        assertEquals(Map.of(Verdict.Cause.UNCERTAIN, 1L), figures.refusals());
        assertEquals(1, figures.unlabelled());
    }

    @Test
    void matchesTheClassesOfModelsByName() {
        Tally tally = new Tally();
        tally.add(model("a", "b"), new Scored(new int[] {3}, 0), column("b"), Optional.of(column("North")));
        tally.add(
                model("B", "a"), new Scored(new int[] {3, -3}, 0), column("a", "a"), Optional.of(column("north", "")));
        Figures figures = tally.figures();
        assertEquals(new Rate(2, 3), figures.confusion().accuracy());
        assertEquals(new Rate(2, 2), figures.subgroups().get("North").accuracy());
        assertEquals(new Rate(0, 1), figures.subgroups().get("").accuracy());
    }

    @Test
    void keepsClassesApartThatDifferOnlyInCase() {
        Figures figures = Figures.of(model("a", "A"), new Scored(new int[] {3, 3}, 0), column("A", "a"));
        assertEquals(new Rate(1, 2), figures.confusion().accuracy());
    }

    @Test
    void refusesASubgroupForEveryRow() {
        String[] ids = IntStream.range(0, 1001).mapToObj(i -> "id" + i).toArray(String[]::new);
        String[] labels = Arrays.stream(ids).map(id -> "a").toArray(String[]::new);
        assertThrows(
                InputException.class,
                () -> new Tally()
                        .add(model("a", "b"), new Scored(new int[1001], 0), column(labels), Optional.of(column(ids))));
    }

    @Test
    void scoresEqualTheirDefinitions() {
        Random random = new Random(1);
        int rows = 500;
        Scored verdicts = new Scored(random.ints(rows, -30, 31).toArray(), 0);
        int[] truth = IntStream.range(0, rows)
                .map(row -> random.nextDouble() < verdicts.probability(row, 1) ? 1 : 0)
                .toArray();
        double loss = 0;
        double ordered = 0;
        double pairs = 0;
        for (int i = 0; i < rows; i++) {
            loss -= Math.log(verdicts.probability(i, truth[i])) / rows;
            for (int j = 0; j < rows; j++) {
                if (truth[i] > truth[j]) {
                    pairs++;
                    ordered += (Integer.signum(verdicts.points()[i] - verdicts.points()[j]) + 1) / 2.0;
                }
            }
        }
        Figures figures = Figures.of(
                model("0", "1"),
                verdicts,
                column(Arrays.stream(truth).mapToObj(String::valueOf).toArray(String[]::new)));
        Figures.Scores scores = figures.scores().orElseThrow();
        assertEquals(loss, scores.logLoss(), 1e-12);
        assertEquals(ordered / pairs, scores.meanAuc().orElseThrow(), 1e-12);
        assertEquals(
                Arrays.stream(truth).sum(),
                scores.calibration().stream()
                        .mapToLong(b -> b.observed().hits())
                        .sum());
        assertTrue(scores.calibration().stream().allMatch(b -> b.from() <= b.predicted() && b.predicted() <= b.to()));
        for (Figures.Cutoff cutoff : scores.tradeOff()) {
            int[] answered = IntStream.range(0, rows)
                    .filter(row -> verdicts.lead(row) >= cutoff.minLead())
                    .toArray();
            long wrong = Arrays.stream(answered)
                    .filter(row -> verdicts.leader(row) != truth[row])
                    .count();
            assertEquals(new Rate(wrong, answered.length), cutoff.error());
        }
    }

    @Test
    void intervalsAreClopperPearsonAndRepeatsDoNotNarrowThem() {
        // From R: binom.test(7, 20).
        assertEquals(0.1539092, new Rate(7, 20).interval().low(), 1e-6);
        assertEquals(0.5921885, new Rate(7, 20).interval().high(), 1e-6);
        assertEquals(new Rate(7, 20).interval(), new Rate(21, 60).interval(3));
        assertEquals(new Rate.Interval(0, 1), new Rate(0, 0).interval());
    }
}
