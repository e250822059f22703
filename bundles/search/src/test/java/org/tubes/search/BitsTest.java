package org.tubes.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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
        assertEquals(either, BitSet.valueOf(Bits.union(rows, List.of(a, b))));
        either.andNot(both);
        assertEquals(either, BitSet.valueOf(Bits.xor(a, b)));
        int[] chosen = random.ints(rows, 0, rows).toArray();
        assertArrayEquals(Bits.where(rows, i -> Bits.get(a, chosen[i])), Bits.select(a, chosen));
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

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129})
    void bytesAreComparedAsUnsigned(int rows) {
        byte[] bytes = new byte[rows];
        new Random(rows).nextBytes(bytes);
        IntStream.rangeClosed(0, 256)
                .forEach(least -> assertArrayEquals(
                        Bits.where(rows, row -> (bytes[row] & 0xFF) >= least), Bits.atLeast(bytes, least)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129, 1000})
    void spacedMembersHaveEvenRanks(int rows) {
        Random random = new Random(rows);
        long[] bits = Bits.where(rows, row -> row / 100 % 3 != 1 && random.nextBoolean());
        int[] all = Bits.rows(bits);
        for (int most = 1; most < rows + 2; most++) {
            int count = Math.min(most, all.length);
            assertArrayEquals(
                    IntStream.range(0, count)
                            .map(i -> all[i * all.length / count])
                            .toArray(),
                    Bits.spaced(bits, most));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129})
    void allCountsAreEachRowsCount(int rows) {
        Random random = new Random(rows);
        Counter counter = Counter.of(rows, new int[600], item -> Bits.where(rows, row -> random.nextInt(8) <= row % 8));
        char[] all = counter.all();
        IntStream.range(0, rows).forEach(row -> assertEquals(counter.get(row), all[row]));
    }
}
