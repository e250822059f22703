package org.tubes.spark.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.spark.Local;
import org.tubes.spark.input.Parcel;

class PartsTest {
    private record Concatenation() implements Fold<String, String> {
        @Override
        public String term(String item) {
            return item;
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
