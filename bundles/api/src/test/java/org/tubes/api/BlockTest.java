package org.tubes.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.model.Codes;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

class BlockTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 129})
    void rowsSurviveSlicingSelectingAndJoining(int size) {
        Random random = new Random(size);
        Block block = new Block(
                Table.of(
                        NumberColumn.of(
                                "x", ColumnType.NUMBER, random.doubles(size).toArray()),
                        TextColumn.of(
                                "t",
                                random.ints(size, 0, 3).mapToObj(i -> "v" + i).toList())),
                Codes.of(size, 2, row -> row % 2),
                NumberColumn.of(
                        "w", ColumnType.NUMBER, random.doubles(size, 1, 2).toArray()),
                NumberColumn.of(
                        "n",
                        ColumnType.NUMBER,
                        random.ints(size, 1, 9).asDoubleStream().toArray()),
                100);
        int cut = size / 2;
        Block tail = block.slice(cut, size);
        assertEquals(100 + cut, tail.firstRow());
        assertEquals(
                rows(block),
                rows(Block.join(List.of(block.select(IntStream.range(0, cut).toArray()), tail))));
    }

    @Test
    void lotsAreEvenAndDifferWithTheSeed() {
        long both = IntStream.range(0, 40_000)
                .filter(row -> Block.lot(1, row) < 0.5 && Block.lot(2, row) < 0.5)
                .count();
        assertEquals(10_000, both, 300);
    }

    private static List<List<Object>> rows(Block block) {
        return IntStream.range(0, block.size())
                .mapToObj(row -> List.<Object>of(
                        ((NumberColumn) block.features().column("x")).get(row),
                        block.features().column("t").asText().get(row),
                        block.labels().get(row),
                        block.weight(row),
                        block.count(row)))
                .toList();
    }
}
