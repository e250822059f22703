package org.tubes.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodesTest {
    private static final int[] LIMITS = {3, 256, 257, 70_000};

    private static int[] oneByOne(Codes codes) {
        return IntStream.range(0, codes.size()).map(codes::get).toArray();
    }

    private static Codes slice(int rows, int limit, Random random) {
        return Codes.of(rows + 9, limit, row -> random.nextInt(limit)).slice(5, rows + 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 63, 64, 65, 129, 2500})
    void workOnManyRowsAgreesWithReadingEach(int rows) {
        Random random = new Random(rows);
        for (int limit : LIMITS) {
            Codes codes = slice(rows, limit, random);
            int[] plain = oneByOne(codes);
            int[] copy = new int[rows - rows / 2];
            codes.copy(rows / 2, copy.length, copy);
            assertArrayEquals(Arrays.copyOfRange(plain, rows / 2, rows), copy);

            int[] counts = new int[limit - 1];
            Arrays.stream(plain).filter(code -> code < counts.length).forEach(code -> counts[code]++);
            assertArrayEquals(counts, codes.counts(counts.length));

            int[] chosen =
                    IntStream.range(0, rows).map(i -> random.nextInt(rows)).toArray();
            assertArrayEquals(Arrays.stream(chosen).map(codes::get).toArray(), oneByOne(codes.select(chosen)));

            for (int otherLimit : LIMITS) {
                Codes other = slice(7, otherLimit, random);
                assertArrayEquals(
                        IntStream.concat(IntStream.of(plain), IntStream.of(oneByOne(other)))
                                .toArray(),
                        oneByOne(Codes.join(List.of(codes, other))));
            }
        }
    }
}
