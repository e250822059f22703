package org.tubes.scorecard.bins;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tubes.api.Run;
import org.tubes.model.Column;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;
import org.tubes.search.Cube;

/** The rows with every column in bins, as tables see them and as the cube of the paper's search. */
public final class Sample {
    // A line has at least a handful of cases, or on a tiny table a tenth of a class; and on a large one a share of a
    // class.
    private static final int HANDFUL = 10;
    private static final double FEWEST_SHARE = 0.004;

    // A feature speaks clearly if its effect is this many standard errors, and about this large.
    private static final double CLEAR_Z = 3;
    private static final double CLEAR_LOGIT = 0.4;

    private static final int MANY_CATEGORIES = 20;

    private static final int FEWEST_BINS = 40;
    private static final int CASES_PER_BIN = 500;
    private static final int MOST_BINS = 200;

    public final Rows rows;
    public final List<ColumnBins> columns;
    public final Cube cube;

    /** The fewest cases that a line or a tube may rest on. */
    public final double fewest;

    private final Map<List<Integer>, TubeBins> tubes = new HashMap<>();

    public Sample(Rows rows, List<Field> fields, Run run) {
        this.rows = rows;
        double cases = Math.min(rows.allCases, Rows.MOST);
        double perClass = cases / rows.classes;
        fewest = Math.max(Math.min(HANDFUL, Math.ceil(perClass / HANDFUL)), FEWEST_SHARE * perClass);
        int bins = (int)
                Math.min(MOST_BINS, Math.max(Math.max(FEWEST_BINS, rows.allCases / CASES_PER_BIN), 2.0 * rows.classes));
        columns = run.workers().map(fields.size(), id -> {
            Field field = fields.get(id);
            Column cells = rows.block.features().column(field.name());
            Wishes wishes = Wishes.of(field.name(), run.constraints());
            return cells instanceof NumberColumn numbers
                    ? NumberBins.of(id, field, numbers, rows, bins, wishes)
                    : CategoryBins.of(id, field, (TextColumn) cells, rows.cases, wishes);
        });
        cube = new Cube(
                rows.size,
                fields,
                run.workers().map(fields.size(), id -> columns.get(id).axis()),
                run.workers());
    }

    /**
     * How many of some features a reader would doubt in a tube whose points for a class have this sign: those that by
     * themselves clearly speak the other way, and those that pick one of many categories.
     */
    public int doubtful(int[] features, int k, int sign) {
        int count = 0;
        for (int feature : features) {
            ColumnBins column = columns.get(cube.column(feature));
            double[] own = column.weights(k, rows);
            double[] all = column.weights(rows.classes, rows);
            double share = rows.classWeights[k] / rows.weight;
            double excess = 0;
            double inside = 0;
            for (int bin = 0; bin < own.length && column.inCube(); bin++) {
                if (cube.binMeets(bin, feature)) {
                    excess += own[bin] - share * all[bin];
                    inside += all[bin];
                }
            }
            double variance = share * (1 - share) * inside * (1 - inside / rows.weight);
            boolean against = -sign * excess > Math.max(CLEAR_Z * Math.sqrt(variance), CLEAR_LOGIT * variance) + 1e-6;
            count += against || (column instanceof CategoryBins && column.end > MANY_CATEGORIES) ? 1 : 0;
        }
        return count;
    }

    /** The one {@link TubeBins} of these items. */
    public TubeBins tube(int[] items, int sign) {
        int[] sorted = items.clone();
        Arrays.sort(sorted);
        return tubes.computeIfAbsent(
                Arrays.stream(sorted).boxed().toList(),
                key -> TubeBins.of(columns.size() + tubes.size(), this, sorted, sign));
    }
}
