package org.tubes.evaluation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tubes.model.TextColumn;

class FoldsTest {
    private static TextColumn column(Random random, int rows, int values) {
        return TextColumn.of(
                "c",
                random.ints(rows, 0, values + 1)
                        .mapToObj(v -> v == 0 ? "" : "v" + v)
                        .toList());
    }

    private static int spread(Folds folds, IntPredicate counted) {
        IntSummaryStatistics sizes = IntStream.range(0, folds.count())
                .map(fold ->
                        (int) Arrays.stream(folds.inside(fold)).filter(counted).count())
                .summaryStatistics();
        return sizes.getMax() - sizes.getMin();
    }

    private static void assertPartition(Folds folds, TextColumn labels) {
        int[] labelled = IntStream.range(0, labels.size())
                .filter(row -> !labels.missing(row))
                .toArray();
        for (int fold = 0; fold < folds.count(); fold++) {
            assertArrayEquals(
                    labelled,
                    IntStream.concat(Arrays.stream(folds.inside(fold)), Arrays.stream(folds.outside(fold)))
                            .sorted()
                            .toArray());
        }
    }

    @Test
    void byRowCountsRowsWithNoLabelButLeavesThemOut() {
        Folds folds = Folds.byRow(TextColumn.of("c", List.of("a", "", "b", "a", "b")), 2);
        assertArrayEquals(new int[] {0, 2, 4}, folds.inside(0));
        assertArrayEquals(new int[] {3}, folds.inside(1));
    }

    @Test
    void stratifiedFoldsAreEven() {
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed);
            TextColumn labels = column(random, 20 + random.nextInt(200), 4);
            Folds folds = Folds.stratified(labels, 2 + random.nextInt(8), random);
            assertPartition(folds, labels);
            assertTrue(spread(folds, row -> true) <= 1);
            labels.values().forEach(c -> assertTrue(spread(folds, row -> c.equals(labels.get(row))) <= 1));
        }
    }

    @Test
    void groupsStayTogetherInFoldsOfLikeSize() {
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed);
            TextColumn labels = column(random, 400, 3);
            TextColumn groups = column(random, 400, 60);
            Folds folds = Folds.grouped(labels, groups, 5, random);
            assertPartition(folds, labels);
            assertFalse(folds.anyEmpty());
            assertTrue(spread(folds, row -> true) <= 12);
            Map<String, Integer> foldOfGroup = new HashMap<>();
            IntStream.range(0, 5)
                    .forEach(fold -> Arrays.stream(folds.inside(fold))
                            .filter(row -> !groups.missing(row))
                            .forEach(row ->
                                    assertEquals(fold, foldOfGroup.computeIfAbsent(groups.get(row), g -> fold))));
        }
    }
}
