package org.tubes.checklist;

import java.util.Arrays;
import java.util.Optional;
import org.tubes.model.Condition;
import org.tubes.model.NumberColumn;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cuts;

/** Finds, among all values and not only the candidates' grid, the best place for one cut of a list. */
record CutRefiner(SortedRows rows, Candidates candidates) {
    /** A cut that would do better than the item at this position, if there is one. */
    Optional<Condition> better(Pick pick, int position) {
        if (!(candidates.condition(pick.items()[position]) instanceof Condition.Cut cut)
                || !(rows.block().features().column(cut.column()) instanceof NumberColumn column)) {
            return Optional.empty();
        }
        long[][] bits = candidates.bits();
        Counter others = Counter.of(rows.block().size(), pick.without(position, position), item -> bits[item]);
        // The item decides only the rows that the others leave one short.
        int[] decided = Arrays.stream(
                        Bits.rows(Bits.andNot(others.atLeast(pick.atLeast() - 1), others.atLeast(pick.atLeast()))))
                .filter(row -> !column.missing(row))
                .toArray();
        double[] values = distinct(
                Arrays.stream(decided).mapToDouble(row -> column.get(row) + 0.0).toArray());
        double[] positive = new double[values.length];
        double[] negative = new double[values.length];
        boolean rises = Candidates.rises(cut);
        // These start at a cut below every value, and follow it upwards.
        double misses = pick.misses();
        double alarms = pick.alarms();
        for (int row : decided) {
            double weight = rows.block().weight(row) * (double) rows.block().count(row);
            boolean isPositive = row < rows.positiveRows();
            (isPositive ? positive : negative)[Arrays.binarySearch(values, column.get(row) + 0.0)] += weight;
            double joins = (rises ? weight : 0) - (Bits.get(bits[pick.items()[position]], row) ? weight : 0);
            misses -= isPositive ? joins : 0;
            alarms += isPositive ? 0 : joins;
        }
        int best = -1;
        double least = rows.objective().toBeat(pick, pick.size());
        for (int i = 0; i + 1 < values.length; i++) {
            misses += rises ? positive[i] : -positive[i];
            alarms += rises ? -negative[i] : negative[i];
            if (rows.objective().of(misses, alarms) < least) {
                least = rows.objective().of(misses, alarms);
                best = i;
            }
        }
        if (best < 0) {
            return Optional.empty();
        }
        Condition.Cut above = Cuts.above(cut.column(), values[best], values[best + 1], cut.date());
        return Optional.of(rises ? above : above.opposite());
    }

    private static double[] distinct(double[] values) {
        Arrays.sort(values);
        int count = 0;
        for (double value : values) {
            if (count == 0 || value != values[count - 1]) {
                values[count++] = value;
            }
        }
        return Arrays.copyOf(values, count);
    }
}
