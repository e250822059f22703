package org.tubes.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.api.Block;
import org.tubes.model.Codes;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;

class WeightsTest {
    /** The first hundred rows weigh the same, so that both kinds of word occur. */
    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129, 300})
    void sumsAgreeWithThoseOverEachCase(int rows) {
        Random random = new Random(rows);
        NumberColumn weight = column(rows, row -> row < 100 ? 2 : 0.5 + random.nextDouble());
        NumberColumn count = column(rows, row -> row < 100 ? 3 : 1 + random.nextInt(5));
        long[] among = Bits.where(rows, row -> row == 0 || random.nextBoolean());
        for (int kind = 0; kind < 4; kind++) {
            Block block = new Block(
                    Table.of(weight),
                    Codes.of(rows, 2, row -> 0),
                    kind % 2 == 0 ? null : weight,
                    kind < 2 ? null : count,
                    0);
            double mean = over(block, Bits.all(rows), block::weight) / over(block, Bits.all(rows), row -> 1);
            double sum = over(block, among, block::weight);
            double squares = over(block, among, row -> block.weight(row) * block.weight(row));
            Weights weights = Weights.of(block);
            assertEquals(over(block, among, row -> 1), weights.cases(among));
            assertEquals(sum / mean, weights.sum(among) * weights.unit(), 1e-3);
            assertEquals(sum * sum / squares, weights.effectiveSize(among), 1e-3);
        }
    }

    private static double over(Block block, long[] rows, IntToDoubleFunction ofCase) {
        return IntStream.of(Bits.rows(rows))
                .mapToDouble(row -> block.count(row) * ofCase.applyAsDouble(row))
                .sum();
    }

    private static NumberColumn column(int rows, IntToDoubleFunction cell) {
        return NumberColumn.of(
                "w",
                ColumnType.NUMBER,
                IntStream.range(0, rows).mapToDouble(cell).toArray());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 1_000_000, 1_000_000_000_000L})
    void coarseWeightsFitHalfAWordAndKeepTheirSums(long largest) {
        Random random = new Random(largest);
        Weights fine = new Weights(random.longs(5000, 0, largest + 1).toArray(), 0.5);
        Weights coarse = fine.coarsened();
        long[] among = Bits.where(5000, row -> random.nextBoolean());
        assertTrue(coarse.sum(Bits.all(5000)) < Integer.MAX_VALUE);
        assertEquals(1, coarse.sum(among) * coarse.unit() / (fine.sum(among) * fine.unit()), 1e-6);
    }
}
