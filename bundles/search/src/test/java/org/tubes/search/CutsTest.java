package org.tubes.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDateTime;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tubes.model.Condition;
import org.tubes.model.Dates;

class CutsTest {
    @ParameterizedTest
    @CsvSource({
        "48.79, 48.83, x >= 48.8",
        "56.99, 57, x >= 57",
        "56, 56.01, x > 56",
        "2.1, 9.7, x >= 6",
        "-3.5, 2, x >= 0",
        "-12.5, -11.2, x >= -12",
        "0.100001, 0.100002, x > 0.100001",
        "16777216, 16777217, x > 16777216",
        "5e-324, 1e-323, x >= 1E-323"
    })
    void writesTheShortestDecimal(double low, double high, String expected) {
        assertEquals(expected, Cuts.above("x", low, high, false).text());
    }

    @ParameterizedTest
    @CsvSource({
        "2023-11-20T00:00, 2024-02-03T00:00, x >= 2024-01-01",
        "2024-02-20T00:00, 2024-03-03T00:00, x >= 2024-03-01",
        "2024-02-20T09:10, 2024-02-20T10:20, x >= 2024-02-20 10:00:00"
    })
    void writesTheRoundestDate(LocalDateTime low, LocalDateTime high, String expected) {
        assertEquals(
                expected,
                Cuts.above("x", Dates.seconds(low), Dates.seconds(high), true).text());
    }

    @Test
    void takesTheEndsInEitherOrder() {
        assertEquals(0.3, Cuts.roundest(Math.nextUp(0.3), 0.3, false));
    }

    @Test
    void alwaysSeparatesTheTwoValues() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            double low = random.nextGaussian() * Math.pow(10, random.nextInt(60) - 30);
            double high = i % 2 == 0 ? Math.nextUp(low) : low + Math.abs(low) * (0.001 + random.nextDouble());
            Condition.Cut cut = Cuts.above("x", low, high, false);
            assertTrue(cut.metBy(high));
            assertFalse(cut.metBy(low));
        }
    }
}
