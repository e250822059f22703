package org.tubes.scorecard.bins;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.search.Axis;
import org.tubes.search.Cuts;
import org.tubes.search.Ranges;

/** A column of numbers or dates in ranges, followed by a bin for each special code. */
public final class NumberBins extends ColumnBins {
    public final List<Double> specials;

    private final int direction;

    private final Ranges ranges;
    private final double[] digits;
    private final Condition.@Nullable Cut[] given;
    private final @Nullable Indicator[] steps;

    private NumberBins(int id, Field field, Ranges ranges, double[] casesOfRow, Wishes wishes) {
        super(
                id,
                field,
                ranges.binOfRow,
                Histogram.of(ranges.binOfRow, ranges.bins(), casesOfRow),
                ranges.end,
                fixed(ranges, wishes));
        this.ranges = ranges;
        specials = wishes.specials();
        direction = wishes.direction();
        given = new Condition.Cut[bins()];
        wishes.cuts().forEach(cut -> given[ranges.binOf(edge(cut))] = cut);
        steps = new Indicator[end];
        digits = new double[bins()];
        for (int cut = 2; cut < end && field.type() == ColumnType.NUMBER; cut++) {
            digits[cut] = Edges.digits(ranges.highest[cut - 1], ranges.lowest[cut]) - 1;
        }
    }

    /** About {@code bins} ranges of equal size, split further at any sharp threshold. */
    static NumberBins of(int id, Field field, NumberColumn column, Rows rows, int bins, Wishes wishes) {
        double[] specials = wishes.specials().stream().mapToDouble(x -> x).toArray();
        double[] even = wishes.onlyThose() ? new double[0] : Edges.of(column, specials, bins);
        NumberBins binned = of(id, field, column, rows.cases, Arrays.stream(even), wishes);
        double[] sharp = wishes.onlyThose() ? new double[0] : SharpEdges.of(binned, column, rows);
        return sharp.length == 0
                ? binned
                : of(id, field, column, rows.cases, Stream.of(even, sharp).flatMapToDouble(Arrays::stream), wishes);
    }

    private static NumberBins of(
            int id, Field field, NumberColumn column, double[] casesOfRow, DoubleStream free, Wishes wishes) {
        double[] specials = wishes.specials().stream().mapToDouble(x -> x).toArray();
        double[] edges = DoubleStream.concat(free, wishes.cuts().stream().mapToDouble(NumberBins::edge))
                .sorted()
                .toArray();
        double[] kept = wishes.cuts().stream().mapToDouble(NumberBins::edge).toArray();
        return new NumberBins(id, field, new Ranges(column, edges, kept, specials), casesOfRow, wishes);
    }

    private static boolean[] fixed(Ranges ranges, Wishes wishes) {
        boolean[] fixed = new boolean[ranges.bins()];
        fixed[0] = wishes.gapLine();
        wishes.cuts().forEach(cut -> fixed[ranges.binOf(edge(cut))] = true);
        Arrays.fill(fixed, ranges.end, fixed.length, true);
        return fixed;
    }

    private static double edge(Condition.Cut cut) {
        return cut.comparison() == Comparison.GREATER ? Math.nextUp(cut.value()) : cut.value();
    }

    /** The cut below a bin, as the condition that holds above it. */
    public Condition.Cut cut(int bin) {
        Condition.Cut fixed = given[bin];
        return fixed != null
                ? fixed
                : Cuts.above(
                        field.name(), ranges.highest[bin - 1], ranges.lowest[bin], field.type() == ColumnType.DATE);
    }

    /** Whether a range holds more than one value. */
    boolean mixed(int bin) {
        return ranges.lowest[bin] < ranges.highest[bin];
    }

    /** How many digits beyond the first the cut below a bin has. */
    public double extraDigits(int bin) {
        return digits[bin];
    }

    @Override
    public boolean ordered() {
        return true;
    }

    @Override
    public int direction() {
        return direction;
    }

    @Override
    public Indicator step(int cut) {
        Indicator step = steps[cut];
        if (step == null) {
            int side = cut > middle ? 1 : -1;
            int[] bins = side > 0 ? Indicator.range(cut, end) : Indicator.range(1, cut);
            step = new Indicator(this, bins, new int[] {cut}, cut, side, side * direction);
            steps[cut] = step;
        }
        return step;
    }

    @Override
    public double[] positions() {
        // The outer bins stand at their inner ends, which no outlier can move.
        double[] positions = new double[end];
        for (int bin = 1; bin < end; bin++) {
            positions[bin] = bin == 1
                    ? ranges.highest[1]
                    : bin == end - 1 ? ranges.lowest[bin] : ranges.lowest[bin] / 2 + ranges.highest[bin] / 2;
        }
        return positions;
    }

    @Override
    public Indicator indicator(Condition required) {
        if (!(required instanceof Condition.Cut cut)) {
            return Indicator.of(this, 0);
        }
        if (cut.comparison() == Comparison.EQUAL || cut.comparison() == Comparison.UNEQUAL) {
            return Indicator.of(this, end + specials.indexOf(cut.value()));
        }
        return step(IntStream.range(2, end)
                .filter(bin -> fixed(bin) && edge(cut(bin)) == edge(Wishes.above(cut)))
                .findFirst()
                .orElseThrow());
    }

    /** Gaps may join the sides of cuts only where that puts them with some band, since they pay for no line that way. */
    @Override
    public Predicate<Indicator> fitsBeside(List<Indicator> others, double fewest) {
        Predicate<Indicator> enough = super.fitsBeside(others, fewest);
        return cases[0] == 0 ? enough : enough.and(one -> gapsFindBand(Stream.concat(others.stream(), Stream.of(one))));
    }

    private boolean gapsFindBand(Stream<Indicator> indicators) {
        List<Indicator> sides =
                indicators.filter(indicator -> indicator.side != 0).toList();
        return sides.stream().noneMatch(side -> side.holds(0))
                || IntStream.range(1, end)
                        .anyMatch(bin -> sides.stream().allMatch(side -> side.holds(bin) == side.holds(0)));
    }

    @Override
    public boolean inCube() {
        return specials.isEmpty() && end <= Axis.MAX_BINS;
    }

    @Override
    Axis axis() {
        int kept = end <= Axis.MAX_BINS ? end : 1;
        byte[] cubeBins = new byte[bins()];
        for (int bin = 1; bin < kept; bin++) {
            cubeBins[bin] = (byte) bin;
        }
        return Axis.ofRanges(kept, translated(cubeBins), (split, below) -> item(split + 1, below));
    }

    private Condition item(int bin, boolean below) {
        boolean date = field.type() == ColumnType.DATE;
        if (!date && ranges.zeroOrOne()) {
            return new Condition.Cut(field.name(), Comparison.EQUAL, below ? 0 : 1);
        }
        Condition.Cut cut = below ? cut(bin).opposite() : cut(bin);
        return new Condition.Cut(field.name(), cut.comparison(), cut.value(), date, specials);
    }
}
