package org.tubes.delta;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tubes.api.CentreChoice;

class CentreChoiceTest {
    @Test
    void farthestDrawsAmongTheFarthestCandidates() {
        assertEquals(Set.of(1, 3), chosenBy(new FarthestCentre()));
    }

    @Test
    void randomDrawsAmongAllCandidates() {
        assertEquals(Set.of(0, 1, 2, 3), chosenBy(new RandomCentre()));
    }

    private static Set<Integer> chosenBy(CentreChoice choice) {
        Random random = new Random(1);
        return Stream.generate(() -> choice.choose(new int[] {2, 5, 0, 5, 9}, 4, random))
                .limit(100)
                .collect(Collectors.toSet());
    }
}
