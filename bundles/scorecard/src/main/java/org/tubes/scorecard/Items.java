package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.List;
import org.tubes.model.Condition;
import org.tubes.model.Table;
import org.tubes.search.Counter;
import org.tubes.search.Cube;

/** The features of the cube, followed by conditions that are not on its grid: refined cuts and required items. */
final class Items {
    /** Stands for the grid feature of a condition that came from the user. */
    static final int GIVEN = -1;

    private final Cube cube;
    private final Table table;
    private final List<Extra> extras = new ArrayList<>();

    private static final class Extra {
        final Condition condition;
        final long[] bits;
        final int nearest;

        Extra(Condition condition, long[] bits, int nearest) {
            this.condition = condition;
            this.bits = bits;
            this.nearest = nearest;
        }
    }

    Items(Cube cube, Table table) {
        this.cube = cube;
        this.table = table;
    }

    int add(Condition condition, long[] bits, int nearest) {
        extras.add(new Extra(condition, bits, nearest));
        return cube.features() + extras.size() - 1;
    }

    int given(Condition condition) {
        return add(condition, table.meeting(condition), GIVEN);
    }

    /** The feature of the grid that an item came from. */
    int nearest(int item) {
        return item < cube.features() ? item : extras.get(item - cube.features()).nearest;
    }

    Condition condition(int item) {
        return item < cube.features() ? cube.condition(item) : extras.get(item - cube.features()).condition;
    }

    Condition opposite(int item) {
        return item < cube.features()
                ? cube.condition(item ^ 1)
                : condition(item).opposite();
    }

    int addOpposite(int item) {
        Condition opposite = opposite(item);
        return item < cube.features() ? item ^ 1 : add(opposite, table.meeting(opposite), nearest(item) ^ 1);
    }

    /** Whether every row of the sample meets either the item or its opposite. */
    boolean hasComplement(int item) {
        int feature = nearest(item);
        return feature != GIVEN && (cube.asksIfMissing(feature) || !cube.hasGaps(cube.column(feature)));
    }

    long[] bits(int item) {
        return item < cube.features() ? cube.bits(item) : extras.get(item - cube.features()).bits;
    }

    Counter count(Shape shape) {
        Counter counter = new Counter(cube.rows(), shape.size());
        for (int item : shape.features) {
            counter.add(bits(item));
        }
        return counter;
    }
}
