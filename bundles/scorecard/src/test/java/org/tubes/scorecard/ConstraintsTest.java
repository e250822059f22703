package org.tubes.scorecard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tubes.api.Constraints;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.InputException;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;

class ConstraintsTest {
    private static final int ANY = Integer.MAX_VALUE;
    private static final Invented SMOOTH = Invented.smooth(1500, 1);

    private static Constraints floors(double sensitivity, double specificity, double cost) {
        return new Constraints(
                ANY, ANY, ANY, List.of(), List.of(), Map.of(), 1, sensitivity, specificity, List.of(1.0, cost));
    }

    private static Constraints caps(int items, int tubes, int conditions) {
        return new Constraints(items, tubes, conditions, List.of(), List.of(), Map.of(), 1, 0, 0, List.of(1.0, 1.0));
    }

    @Test
    void capsRequirementsAndDirectionsHoldTogether() {
        Random random = new Random(2);
        Condition required = new Condition.Cut("x5", Comparison.GREATER, 33);
        for (int i = 0; i < 60; i++) {
            Invented table = i % 2 == 0 ? Invented.smooth(500, i) : Invented.checklist(500, i, 0.05);
            Constraints constraints = new Constraints(
                    random.nextBoolean() ? ANY : 2 + random.nextInt(3),
                    random.nextBoolean() ? ANY : 1 + random.nextInt(3),
                    random.nextBoolean() ? ANY : 2 + random.nextInt(8),
                    random.nextBoolean() ? List.of() : List.of("x6"),
                    random.nextBoolean() ? List.of() : List.of(required),
                    random.nextBoolean() ? Map.of() : Map.of("x0", false, "x2", true, "x5", true),
                    1,
                    0,
                    0,
                    List.of(1.0, 1.0));
            check(table.learn(constraints), constraints);
        }
    }

    private static void check(Scorecard card, Constraints constraints) {
        String context = constraints + " gave " + card;
        List<Condition> items = card.conditionsRead();
        assertTrue(card.rules().size() <= constraints.maxTubes(), context);
        assertTrue(items.size() <= constraints.maxConditions(), context);
        assertTrue(items.containsAll(constraints.requiredItems()), context);
        assertTrue(items.stream().map(Condition::column).toList().containsAll(constraints.requiredColumns()), context);
        for (ScoredTube tube : card.rules()) {
            assertTrue(tube.items().size() <= constraints.maxItems(), context);
            for (Condition item : tube.items()) {
                Boolean rising = constraints.rising().get(item.column());
                for (int met = 1; rising != null && met <= tube.items().size(); met++) {
                    int rise = tube.points(met, 1)
                            - tube.points(met, 0)
                            - tube.points(met - 1, 1)
                            + tube.points(met - 1, 0);
                    assertTrue(rise == 0 || rise > 0 == (rising == item.metBy(1000)), context);
                }
            }
        }
    }

    @Test
    void aCapThatDoesNotBindChangesNothing() {
        assertEquals(SMOOTH.learn(), SMOOTH.learn(caps(ANY, 500, 500)));
    }

    @Test
    void aBudgetIsSpentOnTheColumnsThatMatter() {
        Scorecard card = SMOOTH.learn(caps(ANY, ANY, 4));
        assertEquals(
                List.of("x0", "x1", "x2", "x3"),
                card.conditionsRead().stream().map(Condition::column).sorted().toList());
    }

    @Test
    void floorsHoldOnTheTrainingRows() {
        assertTrue(SMOOTH.recall(SMOOTH.learn(floors(0.97, 0, 1)), 1) >= 0.97);
        assertTrue(SMOOTH.recall(SMOOTH.learn(floors(0, 0.99, 1)), 0) >= 0.99);
        assertEquals(1, SMOOTH.recall(SMOOTH.learn(floors(1, 0, 1)), 1));
        assertThrows(InputException.class, () -> SMOOTH.learn(floors(0.99, 0.99, 1)));
    }

    @Test
    void aCostMovesTheAnswersButNotTheProbabilities() {
        Scorecard plain = SMOOTH.learn();
        Scorecard costly = SMOOTH.learn(floors(0, 0, 10));
        assertTrue(SMOOTH.recall(costly, 1) > SMOOTH.recall(plain, 1) + 0.1);
        assertEquals(
                SMOOTH.verdicts(plain).probability(0, 1),
                SMOOTH.verdicts(costly).probability(0, 1),
                1e-4);
    }
}
