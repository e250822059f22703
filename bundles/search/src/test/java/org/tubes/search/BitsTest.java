package org.tubes.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129})
    void agreesWithBitSet(int rows) {
        Random random = new Random(rows);
        long[] a = Bits.where(rows, row -> random.nextBoolean());
        long[] b = Bits.where(rows, row -> random.nextBoolean());
        BitSet both = BitSet.valueOf(a);
        both.and(BitSet.valueOf(b));
        BitSet either = BitSet.valueOf(a);
        either.or(BitSet.valueOf(b));
        BitSet only = BitSet.valueOf(a);
        only.andNot(BitSet.valueOf(b));

        assertEquals(rows, Bits.count(Bits.all(rows)));
        assertEquals(both.cardinality(), Bits.countBoth(a, b));
        assertArrayEquals(both.stream().toArray(), Bits.rows(Bits.and(a, b)));
        assertEquals(either, BitSet.valueOf(Bits.or(a, b)));
        assertEquals(only, BitSet.valueOf(Bits.andNot(a, b)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129})
    void counterAgreesWithCountingRowByRow(int rows) {
        Random random = new Random(rows);
        for (int most = 0; most < 18; most++) {
            Counter counter = new Counter(rows, most);
            int[] counts = new int[rows];
            for (int i = 0; i < most; i++) {
                long[] column = Bits.where(rows, row -> random.nextInt(4) > 0);
                counter.add(column);
                BitSet.valueOf(column).stream().forEach(row -> counts[row]++);
            }
            long[] among = Bits.where(rows, row -> random.nextBoolean());
            long[] units = random.longs(rows, 0, 100).toArray();
            long[] plain = new long[most + 1];
            long[] weighted = new long[most + 1];
            for (int row : Bits.rows(among)) {
                assertEquals(counts[row], counter.get(row));
                plain[counts[row]]++;
                weighted[counts[row]] += units[row];
            }
            assertArrayEquals(plain, counter.levels(among, Weights.ONE));
            assertArrayEquals(weighted, counter.levels(among, new Weights(units, 1)));
            for (int least = 0; least <= most + 1; least++) {
                int bar = least;
                assertArrayEquals(Bits.where(rows, row -> counts[row] >= bar), counter.atLeast(least));
            }
        }
    }
}
