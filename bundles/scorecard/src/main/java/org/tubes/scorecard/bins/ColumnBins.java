package org.tubes.scorecard.bins;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.search.Axis;

/** A column in bins. Bin 0 holds its missing cells, and the bins from 1 up to {@link #end} its ordinary values. */
public abstract sealed class ColumnBins extends Binned permits NumberBins, CategoryBins {
    public final Field field;
    public final int end;

    /**
     * The bin of the median. Each cut's indicator is its side away from this bin, so a gap or a code with no points of
     * its own gets those of a typical row.
     */
    public final int middle;

    private final boolean[] fixed;
    private final int fixedCount;

    ColumnBins(int id, Field field, char[] binOfRow, double[] cases, int end, boolean[] fixed) {
        super(id, binOfRow, cases);
        this.field = field;
        this.end = end;
        this.fixed = fixed;
        fixedCount =
                (int) IntStream.range(0, cases.length).filter(bin -> fixed[bin]).count();
        double half = cases(1, end) / 2;
        int bin = 1;
        for (double below = cases[bin]; below < half; below += cases[bin]) {
            bin++;
        }
        middle = bin;
    }

    /** The cases in the bins from {@code from} up to {@code to}. */
    public final double cases(int from, int to) {
        double sum = 0;
        for (int bin = from; bin < to; bin++) {
            sum += cases[bin];
        }
        return sum;
    }

    /** Whether the ordinary bins have an order, so that the table is made of cuts. */
    public abstract boolean ordered();

    /** 1 if higher values may only raise the risk, −1 if they may only lower it, or 0. */
    public int direction() {
        return 0;
    }

    /** The side, away from the middle, of the cut below a bin. */
    public abstract Indicator step(int cut);

    /** Where each ordinary bin lies, on any scale that rises with it. */
    public abstract double[] positions();

    /** Whether the user has fixed the line that starts at this bin, so that it is printed whatever its points. */
    public final boolean fixed(int bin) {
        return fixed[bin];
    }

    @Override
    public final int fixedConditions() {
        return fixedCount;
    }

    /** The indicator of a required condition on this column, or of its opposite. */
    public abstract Indicator indicator(Condition required);

    /** The column as the paper's search sees it. */
    abstract Axis axis();

    /** Whether the cube's bins for this column are these. */
    public abstract boolean inCube();

    @Override
    public int[] columns() {
        return new int[] {id};
    }

    @Override
    public Predicate<Indicator> fitsBeside(List<Indicator> others, double fewest) {
        return new Partition(this, others, fewest)::fits;
    }

    /** The cube's bin of each row, given that of each of these bins. */
    byte[] translated(byte[] cubeBins) {
        byte[] bins = new byte[binOfRow.length];
        for (int row = 0; row < bins.length; row++) {
            bins[row] = cubeBins[binOfRow[row]];
        }
        return bins;
    }
}
