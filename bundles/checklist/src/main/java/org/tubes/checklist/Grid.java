package org.tubes.checklist;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tubes.api.TrainingSet;
import org.tubes.api.Workers;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.search.Cube;

/** How finely number and date columns are cut into candidates. */
final class Grid {
    private static final int MOST_BINS = 250;
    private static final int FEWEST_BINS = 8;
    /** Shared among the columns even when no proof is in reach. */
    private static final int USUAL_BINS = 64;

    /** Rows times cuts of a finer cube, so that a usual budget allows thousands of passes over it. */
    private static final long FINE_CELLS = 500_000;

    private Grid() {}

    /** As {@code cuts} asks or else as fine as still lets the usual budget try every list of {@code items} items. */
    static int bins(TrainingSet data, Optional<Integer> cuts, int items) {
        if (cuts.isPresent()) {
            if (cuts.get() >= MOST_BINS) {
                throw new InputException("--cuts must be at most " + (MOST_BINS - 1) + ", not " + cuts.get());
            }
            return cuts.get() + 1;
        }
        long numeric = data.fields().stream()
                .filter(field -> field.type() != ColumnType.TEXT)
                .count();
        long categories = data.fields().stream()
                .mapToLong(field -> field.categories().size())
                .sum();
        // There are about F^n / n! sets of n among F candidates; bounds save about as much as the n thresholds cost.
        int n = Math.max(2, Math.min(items, Byte.MAX_VALUE));
        double sets = Solver.BUDGET / 2 / (data.whole().size() / 64.0 + 2 * Problem.OVERHEAD);
        for (int i = 2; i <= n; i++) {
            sets *= i;
        }
        double splits = Math.max(USUAL_BINS, StrictMath.pow(sets, 1.0 / n) / 2 - categories);
        return (int) Math.max(FEWEST_BINS, Math.min(MOST_BINS, splits / Math.max(1, numeric)));
    }

    /** A cube with many more cuts, to search without proof; empty if it would add none or the table is large. */
    static Optional<Cube> finer(Cube cube, Table table, Workers workers) {
        long cut = IntStream.range(0, cube.columns())
                .filter(c -> cube.firstFeature(c + 1) - cube.firstFeature(c) > 4 && cube.isCut(cube.firstFeature(c)))
                .count();
        int bins = (int) Math.min(MOST_BINS, FINE_CELLS / Math.max(1, cut * cube.rows()));
        if (cut == 0 || bins <= FEWEST_BINS) {
            return Optional.empty();
        }
        List<Field> fields =
                IntStream.range(0, cube.columns()).mapToObj(cube::field).toList();
        return Optional.of(new Cube(table, fields, bins, workers)).filter(fine -> fine.features() > cube.features());
    }
}
