package org.tubes.psi;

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
import org.tubes.api.Parameter;
import org.tubes.api.Psi;

class PsiTest {
    static Stream<Psi> all() {
        return ServiceLoader.load(Psi.class).stream().map(ServiceLoader.Provider::get);
    }

    @ParameterizedTest
    @MethodSource("all")
    void risesWithOwnPointsAndFallsWithOthers(Psi psi) {
        Random random = new Random(1);
        for (int trial = 0; trial < 20_000; trial++) {
            int total1 = 1 + random.nextInt(1 << random.nextInt(14));
            int total2 = 1 + random.nextInt(1 << random.nextInt(14));
            int n1 = random.nextInt(total1 + 1);
            int n2 = random.nextInt(total2 + 1);
            double step = trial % 2 == 0 ? 1 : 0.25;
            double here = psi.quality(n1, n2, total1, total2);
            String where = n1 + " of " + total1 + ", " + n2 + " of " + total2;
            assertTrue(n1 == total1 || psi.quality(n1 + step, n2, total1, total2) > here, where);
            assertTrue(n2 == total2 || psi.quality(n1, n2 + step, total1, total2) < here, where);
        }
    }

    @ParameterizedTest
    @MethodSource("all")
    void isFiniteForEmptyAndFullTubesAndAbsentClasses(Psi psi) {
        for (int corner = 0; corner < 16; corner++) {
            double total1 = 5 * (corner & 1);
            double total2 = 7 * (corner >> 1 & 1);
            assertTrue(
                    Double.isFinite(psi.quality(total1 * (corner >> 2 & 1), total2 * (corner >> 3), total1, total2)));
        }
    }

    @ParameterizedTest
    @MethodSource("all")
    void parametersTakeEffectAndAreChecked(Psi psi) {
        for (Parameter parameter : psi.parameters()) {
            Psi changed = psi.with(Map.of(parameter.name(), parameter.defaultValue() + 1));
            assertTrue(changed.quality(9, 1, 20, 30) < psi.quality(9, 1, 20, 30));
            assertThrows(IllegalArgumentException.class, () -> psi.with(Map.of(parameter.name(), -1.0)));
        }
    }

    @Test
    void valuesMatchTheFormulas() {
        Map<String, Double> expected = Map.of(
                "correlation",
                250 / Math.sqrt(240_000),
                "gain",
                625 / 96.0,
                "laplace",
                10 / 12.0,
                "linear",
                5.0,
                "m-estimate",
                17 / 30.0,
                "relative",
                1.4,
                "wracc",
                0.1);
        assertEquals(expected.size(), all().count());
        all().forEach(psi -> assertEquals(expected.get(psi.name()), psi.quality(9, 1, 20, 30), 1e-12, psi.name()));
    }
}
