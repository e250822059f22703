package org.tubes.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;

class RangesTest {
    private static final double[] EXTREMES = {0, Double.MIN_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE};

    /** Whole numbers, a long tail, or the ends of what a double holds. */
    private static double value(Random random, int kind) {
        return switch (random.nextInt(1 + kind)) {
            case 0 -> random.nextInt(40) - 10;
            case 1 -> Math.exp(10 * random.nextGaussian());
            default -> EXTREMES[random.nextInt(EXTREMES.length)];
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 4, 63, 64, 65, 129})
    void theIndexCountsTheEdgesUpToAValue(int count) {
        Random random = new Random(count);
        for (int trial = 0; trial < 30; trial++) {
            int kind = trial % 3;
            double[] edges = DoubleStream.generate(() -> value(random, kind))
                    .limit(count)
                    .sorted()
                    .toArray();
            EdgeIndex index = new EdgeIndex(edges, trial * trial * 50);
            DoubleStream.concat(
                            DoubleStream.generate(() -> value(random, 2)).limit(200),
                            DoubleStream.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY))
                    .forEach(value -> assertEquals(
                            Arrays.stream(edges).filter(edge -> edge <= value).count(), index.atMost(value)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129})
    void rowsShareARangeUnlessAnEdgeLiesBetweenThem(int rows) {
        Random random = new Random(rows);
        double[] cells = DoubleStream.generate(() -> random.nextInt(9) == 0 ? Double.NaN : value(random, 1))
                .limit(rows)
                .toArray();
        double[] edges =
                DoubleStream.generate(() -> value(random, 1)).limit(30).sorted().toArray();
        Ranges ranges =
                new Ranges(NumberColumn.of("x", ColumnType.NUMBER, cells), edges, new double[0], new double[] {-9});
        for (int row = 0; row < rows; row++) {
            double value = cells[row];
            int bin = ranges.binOfRow[row];
            if (Double.isNaN(value) || value == -9) {
                assertEquals(value == -9 ? ranges.end : 0, bin);
                continue;
            }
            assertTrue(ranges.lowest[bin] <= value && value <= ranges.highest[bin]);
            long lowerRanges = Arrays.stream(cells)
                    .filter(other -> other != -9 && other <= value)
                    .mapToLong(other ->
                            Arrays.stream(edges).filter(edge -> edge <= other).count())
                    .distinct()
                    .count();
            assertEquals(lowerRanges, bin);
        }
    }
}
