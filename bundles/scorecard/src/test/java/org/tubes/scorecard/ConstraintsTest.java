package org.tubes.scorecard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tubes.api.Constraints;
import org.tubes.model.Condition;
import org.tubes.model.InputException;
import org.tubes.model.Scorecard;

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
    void requirementsThatNoCardCanMeetAreNamed() {
        Constraints twoInOne =
                new Constraints(ANY, 1, ANY, List.of("x0", "x1"), List.of(), Map.of(), 1, 0, 0, List.of(1.0, 1.0));
        assertTrue(assertThrows(InputException.class, () -> SMOOTH.learn(twoInOne))
                .getMessage()
                .contains("--max-tubes"));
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
