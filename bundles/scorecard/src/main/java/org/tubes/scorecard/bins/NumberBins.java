package org.tubes.scorecard.bins;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Codes;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.search.Axis;
import org.tubes.search.Cuts;

/** A column of numbers or dates in ranges, followed by a bin for each special code. */
public final class NumberBins extends ColumnBins {
    public final List<Double> specials;

    private final int direction;

    private final double[] lowest;
    private final double[] highest;
    private final double[] digits;
    private final Condition.@Nullable Cut[] given;
    private final @Nullable Indicator[] steps;

    private NumberBins(int id, Field field, char[] binOfRow, Ranges ranges, Wishes wishes) {
        super(id, field, binOfRow, ranges.cases, ranges.end, ranges.fixed(wishes.gapLine()));
        specials = wishes.specials();
        direction = wishes.direction();
        lowest = ranges.lowest;
        highest = ranges.highest;
        given = ranges.given;
        steps = new Indicator[end];
        digits = new double[bins()];
        for (int cut = 2; cut < end && field.type() == ColumnType.NUMBER; cut++) {
            digits[cut] = Edges.digits(highest[cut - 1], lowest[cut]) - 1;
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
        Ranges ranges = new Ranges(edges, specials);
        char[] binOfRow = ranges.place(column);
        char[] merged = ranges.merge(cases(binOfRow, ranges.lowest.length, casesOfRow), wishes.cuts());
        for (int row = 0; row < binOfRow.length; row++) {
            binOfRow[row] = merged[binOfRow[row]];
        }
        return new NumberBins(id, field, binOfRow, ranges, wishes);
    }

    private static double edge(Condition.Cut cut) {
        return cut.comparison() == Comparison.GREATER ? Math.nextUp(cut.value()) : cut.value();
    }

    /** The cut below a bin, as the condition that holds above it. */
    public Condition.Cut cut(int bin) {
        Condition.Cut fixed = given[bin];
        return fixed != null
                ? fixed
                : Cuts.above(field.name(), highest[bin - 1], lowest[bin], field.type() == ColumnType.DATE);
    }

    /** Whether a range holds more than one value. */
    boolean mixed(int bin) {
        return lowest[bin] < highest[bin];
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
            positions[bin] = bin == 1 ? highest[1] : bin == end - 1 ? lowest[bin] : lowest[bin] / 2 + highest[bin] / 2;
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
    public boolean allows(List<Indicator> indicators, double fewest) {
        List<Indicator> sides =
                indicators.stream().filter(indicator -> indicator.side != 0).toList();
        return super.allows(indicators, fewest)
                && (sides.stream().noneMatch(side -> side.holds(0))
                        || IntStream.range(1, end)
                                .anyMatch(bin -> sides.stream().allMatch(side -> side.holds(bin) == side.holds(0))));
    }

    @Override
    public boolean inCube() {
        return specials.isEmpty() && end <= Axis.MAX_BINS;
    }

    @Override
    Axis axis() {
        int ranges = end <= Axis.MAX_BINS ? end : 1;
        byte[] cubeBins = new byte[bins()];
        List<Axis.Split> splits = new ArrayList<>();
        for (int bin = 1; bin < ranges; bin++) {
            cubeBins[bin] = (byte) bin;
            if (bin > 1) {
                splits.add(new Axis.Split(1, bin - 1));
            }
        }
        return new CubeAxis(ranges, translated(cubeBins), splits, (split, below) -> item(split.last() + 1, below));
    }

    private Condition item(int bin, boolean below) {
        boolean date = field.type() == ColumnType.DATE;
        if (!date && end == 3 && lowest[1] == 0 && highest[1] == 0 && lowest[2] == 1 && highest[2] == 1) {
            return new Condition.Cut(field.name(), Comparison.EQUAL, below ? 0 : 1);
        }
        Condition.Cut cut = below ? cut(bin).opposite() : cut(bin);
        return new Condition.Cut(field.name(), cut.comparison(), cut.value(), date, specials);
    }

    /** Sorts values into the ranges between edges, and then drops the ranges that stayed empty. */
    private static final class Ranges {
        /** Padded with infinity to a power of two. */
        private final double[] edges;

        private final double[] specials;
        private int end;
        private double[] lowest;
        private double[] highest;
        private double[] cases = {};
        private Condition.@Nullable Cut[] given = {};

        Ranges(double[] found, double[] specials) {
            edges = Arrays.copyOf(found, 2 * Integer.highestOneBit(Math.max(1, found.length)));
            Arrays.fill(edges, found.length, edges.length, Double.POSITIVE_INFINITY);
            this.specials = specials;
            end = found.length + 2;
            lowest = new double[end + specials.length];
            highest = new double[lowest.length];
            Arrays.fill(lowest, Double.POSITIVE_INFINITY);
            Arrays.fill(highest, Double.NEGATIVE_INFINITY);
        }

        char[] place(NumberColumn column) {
            char[] binOfRow = new char[column.size()];
            double[] dictionary = column.dictionary();
            if (dictionary.length == 0 || dictionary.length > column.size() / 2) {
                for (int row = 0; row < binOfRow.length; row++) {
                    binOfRow[row] = (char) place(column.get(row));
                }
                return binOfRow;
            }
            Codes codes = column.codes().orElseThrow();
            int[] binOfCode = new int[dictionary.length];
            Arrays.fill(binOfCode, -1);
            for (int row = 0; row < binOfRow.length; row++) {
                int code = codes.get(row);
                if (binOfCode[code] < 0) {
                    binOfCode[code] = place(dictionary[code]);
                }
                binOfRow[row] = (char) binOfCode[code];
            }
            return binOfRow;
        }

        private int place(double cell) {
            if (Double.isNaN(cell)) {
                return 0;
            }
            double value = cell + 0.0;
            int special = specials.length == 0 ? -1 : Arrays.binarySearch(specials, value);
            if (special >= 0) {
                return end + special;
            }
            int bin = rangeOf(value);
            if (value < lowest[bin]) {
                lowest[bin] = value;
            }
            if (value > highest[bin]) {
                highest[bin] = value;
            }
            return bin;
        }

        private int rangeOf(double value) {
            if (value == Double.POSITIVE_INFINITY) {
                return end - 1;
            }
            int below = 0;
            for (int step = edges.length >>> 1; step > 0; step >>>= 1) {
                // The sign of the difference, as a mask: a branch here would be a coin toss.
                below += step & ~(int) (Double.doubleToRawLongBits(value - edges[below + step - 1]) >> 63);
            }
            return below + 1;
        }

        boolean[] fixed(boolean gapLine) {
            boolean[] fixed = new boolean[cases.length];
            for (int bin = 0; bin < fixed.length; bin++) {
                fixed[bin] = bin == 0 ? gapLine : bin >= end || given[bin] != null;
            }
            return fixed;
        }

        /** The new number of each bin. A given cut starts a range even if that is empty. */
        char[] merge(double[] before, List<Condition.Cut> cuts) {
            Condition.Cut[] starting = new Condition.Cut[before.length];
            cuts.forEach(cut -> starting[rangeOf(edge(cut) + 0.0)] = cut);
            char[] merged = new char[before.length];
            double[] low = lowest.clone();
            double[] high = highest.clone();
            cases = new double[before.length];
            given = new Condition.Cut[before.length];
            cases[0] = before[0];
            int last = 1;
            for (int bin = 1; bin < before.length; bin++) {
                if (bin >= end || starting[bin] != null || (before[bin] > 0 && cases[last] > 0)) {
                    last++;
                    given[last] = starting[bin];
                }
                if (cases[last] == 0) {
                    lowest[last] = low[bin];
                    highest[last] = high[bin];
                }
                merged[bin] = (char) last;
                cases[last] += before[bin];
            }
            cases = Arrays.copyOf(cases, last + 1);
            end = last + 1 - specials.length;
            return merged;
        }
    }
}
