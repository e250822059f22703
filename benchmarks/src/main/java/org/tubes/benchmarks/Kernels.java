package org.tubes.benchmarks;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tubes.api.Workers;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.search.Bits;
import org.tubes.search.Cube;
import org.tubes.search.Weights;

/** The inner loops of the search, on 65,536 rows of 48 number columns. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class Kernels {
    private static final int ROWS = 1 << 16;
    private static final int BINS = 32;

    private final Random random = new Random(1);
    private final List<Field> fields = IntStream.range(0, 48)
            .mapToObj(c -> Field.of("c" + c, ColumnType.NUMBER))
            .toList();
    private final Table table = new Table(
            "random",
            ROWS,
            fields.stream()
                    .map(field -> NumberColumn.of(
                            field.name(), field.type(), random.doubles(ROWS).toArray()))
                    .toList());
    private final Cube cube = new Cube(table, fields, BINS, Workers.CALLER);
    private final int[] items = IntStream.range(0, 10)
            .map(column -> cube.firstFeature(column) + BINS)
            .toArray();
    private final long[] half = cube.bits(items[0]);
    private final Weights weights = new Weights(random.longs(ROWS, 0, 256).toArray(), 1);

    @Benchmark
    public int countIntersection() {
        return Bits.countBoth(half, cube.bits(items[1]));
    }

    @Benchmark
    public long[] atLeastSevenOfTen() {
        return cube.count(items).atLeast(7);
    }

    @Benchmark
    public long[] sumAllFeaturesOverHalfTheRows() {
        return cube.sums(half, weights);
    }

    @Benchmark
    public Cube cutAllColumns() {
        return new Cube(table, fields, BINS, Workers.CALLER);
    }
}
