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
        double cases = Arrays.stream(rows.cases).sum();
        fewest = Math.max(Math.min(T.minRows, Math.ceil(cases / (10.0 * rows.classes))), T.minShare * 2 * rows.size / rows.classes);
        int bins = (int) Math.min(120, Math.max(Math.max(T.bins, rows.size / 500.0), 2.0 * rows.classes));
        columns = run.workers().map(fields.size(), id -> {
            Field field = fields.get(id);
            Column cells = rows.block.features().column(field.name());
            return cells instanceof NumberColumn numbers
                    ? NumberBins.of(id, field, numbers, rows.cases, bins, wishes(field.name(), run.constraints()))
                    : CategoryBins.of(id, field, (TextColumn) cells, rows.cases);
        });
        cube = new Cube(
                rows.size,
                fields,
                run.workers().map(fields.size(), id -> columns.get(id).axis()),
                run.workers());
    }

    private static NumberBins.Wishes wishes(String column, Constraints constraints) {
        List<Condition.Cut> cuts = new ArrayList<>(constraints.bands().getOrDefault(column, List.of()));
        List<Double> codes = new ArrayList<>(constraints.specials().getOrDefault(column, List.of()));
        for (Condition item : constraints.requiredItems()) {
            if (item instanceof Condition.Cut cut && cut.column().equals(column)) {
                switch (cut.comparison()) {
                    case EQUAL, UNEQUAL -> codes.add(cut.value());
                    case LESS, AT_MOST -> cuts.add(cut.opposite());
                    case GREATER, AT_LEAST -> cuts.add(cut);
                }
            }
        }
        Boolean rising = constraints.rising().get(column);
        return new NumberBins.Wishes(
                cuts,
                constraints.bands().containsKey(column),
                codes.stream().distinct().sorted().toList(),
                rising == null ? 0 : rising ? 1 : -1);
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
