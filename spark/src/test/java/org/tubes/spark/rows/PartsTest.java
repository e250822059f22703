package org.tubes.spark.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.spark.Local;
import org.tubes.spark.input.Parcel;

class PartsTest {
    private record Concatenation() implements Fold<String, String> {
        @Override
        public String add(@Nullable String sum, String item) {
            return sum == null ? item : sum + item;
        }

        @Override
        public String plus(String earlier, String later) {
            return earlier + later;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5, 70})
    void termsAreAddedInOrderAtEveryDepthOfTheTree(int partitions) {
        List<String> items = IntStream.range(0, 50).mapToObj(i -> i + ",").toList();
        JavaRDD<Parcel<String>> parcels = JavaSparkContext.fromSparkContext(Local.SPARK.sparkContext())
                .parallelize(items, partitions)
                .map(item -> Parcel.of(() -> item));
        assertEquals(Optional.of(String.join("", items)), new Concatenation().over(parcels));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60_000, 400_000})
    void aTallyIsBoundedAndDoesNotDependOnTheSplit(int different) {
        Random random = new Random(different);
        Map<Integer, Long> naive = new HashMap<>();
        Tally<Integer> whole = new Tally<>();
        Tally<Integer> joined = new Tally<>();
        long before = 0;
        for (int rows : new int[] {100, 200_000, 0, 30_000}) {
            Tally<Integer> part = new Tally<>();
            for (int row = 0; row < rows; row++) {
                int value = random.nextInt(different);
                naive.merge(value, 1L, Long::sum);
                whole.add(value, 1, before + row);
                part.add(value, 1, row);
            }
            joined.add(part, before);
            before += rows;
        }
        assertEquals(whole.values(), joined.values());
        assertTrue(joined.values().size() <= Tally.EXACT);
        joined.values().forEach(value -> assertEquals(naive.get(value), joined.rows(value)));
        assertEquals(naive.size(), joined.different(), joined.exact() ? 0 : 0.05 * naive.size());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 63, 64, 65, 129, 70_000})
    void packingKeepsEveryValue(int rows) {
        Random random = new Random(rows);
        for (int different : new int[] {2, 300, 1 << 30}) {
            double[] cells = new double[rows];
            Arrays.setAll(cells, row -> random.nextInt(9) == 0 ? Double.NaN : random.nextInt(different) / 8.0);
            NumberColumn packed = Packing.of(NumberColumn.of("x", ColumnType.NUMBER, cells));
            IntStream.range(0, rows).forEach(row -> assertEquals(cells[row], packed.get(row)));
            assertTrue(packed.codes().isPresent() || different > rows / 2);
        }
    }
}
