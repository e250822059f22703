package org.tubes.scorecard.bins;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tubes.api.Constraints;
import org.tubes.api.Run;
import org.tubes.model.Column;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;
import org.tubes.scorecard.T;
import org.tubes.search.Cube;

/** The rows with every column in bins, as tables see them and as the cube of the paper's search. */
public final class Sample {
    public final Rows rows;
    public final List<ColumnBins> columns;
    public final Cube cube;

    /** The fewest cases that a line or a tube may rest on. */
    public final double fewest;

    private final Map<List<Integer>, TubeBins> tubes = new HashMap<>();

    public Sample(Rows rows, List<Field> fields, Run run) {
        this.rows = rows;
        double cases = rows.allCases;
        fewest = Math.max(Math.min(T.minRows, Math.ceil(cases / (10.0 * rows.classes))), T.minShare * 2 * rows.size / rows.classes);
        int bins = (int) Math.min(120, Math.max(Math.max(T.bins, rows.size / 500.0), 2.0 * rows.classes));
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

    /** The one {@link TubeBins} of these items. */
    public TubeBins tube(int[] items, int sign) {
        int[] sorted = items.clone();
        Arrays.sort(sorted);
        return tubes.computeIfAbsent(
                Arrays.stream(sorted).boxed().toList(),
                key -> TubeBins.of(columns.size() + tubes.size(), cube, sorted, sign, rows.cases));
    }
}
