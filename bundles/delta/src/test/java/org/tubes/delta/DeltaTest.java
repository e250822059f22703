package org.tubes.delta;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tubes.api.Delta;
import org.tubes.api.Parameter;

class DeltaTest {
    static Stream<Delta> all() {
        return ServiceLoader.load(Delta.class).stream().map(ServiceLoader.Provider::get);
    }

    @ParameterizedTest
    @MethodSource("all")
    void boundsAreOrderedAndByDefaultTreatZerosAndOnesAlike(Delta delta) {
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            double mean = random.nextInt(101) / 100.0;
            int points = random.nextInt(500);
            assertTrue(delta.lower(mean, points, 10) < delta.upper(mean, points, 10));
            assertEquals(1 - delta.upper(1 - mean, points, 10), delta.lower(mean, points, 10), 1e-12);
        }
    }

    @ParameterizedTest
    @MethodSource("all")
    void badParametersAreRejected(Delta delta) {
        for (Parameter parameter : delta.parameters()) {
            assertThrows(IllegalArgumentException.class, () -> delta.with(Map.of(parameter.name(), -0.1)));
            assertThrows(IllegalArgumentException.class, () -> delta.with(Map.of(parameter.name(), Double.NaN)));
        }
    }

    @Test
    void fixedAndContrastFollowThePaper() {
        Map<String, Double> values = Map.of("delta0", 0.125, "delta1", 0.25);
        assertEquals(0.125, new Fixed().with(values).lower(0.5, 9, 3));
        assertEquals(0.25, new Fixed().with(values).upper(0.5, 9, 3));
        assertEquals(0.375, new Contrast().with(values).lower(0.5, 9, 3));
        assertEquals(0.75, new Contrast().with(values).upper(0.5, 9, 3));
        assertThrows(IllegalArgumentException.class, () -> new Fixed(0.6, 0.4));
    }

    @Test
    void scaledNarrowsWithTheSampleAndStaysWithinReach() {
        Delta scaled = new Scaled();
        assertEquals(0.6, scaled.upper(0.5, 100, 3), 1e-12);
        assertEquals(0.55, scaled.upper(0.5, 400, 3), 1e-12);
        assertEquals(1, scaled.upper(0.9, 2, 3));
        assertEquals(0, scaled.lower(0.1, 2, 3));
        assertTrue(scaled.upper(0, 1000, 3) > 0);
    }
}
