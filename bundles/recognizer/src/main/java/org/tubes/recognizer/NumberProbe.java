package org.tubes.recognizer;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Condition.Cut;
import org.tubes.model.Dates;
import org.tubes.model.Field;
import org.tubes.model.InputException;

/** The probe of a number or date column. */
final class NumberProbe extends Probe {
    private final boolean date;
    // A present value meets condition i when lying from low[i] to high[i] differs from outside[i]. This needs no
    // branch.
    private final double[] low;
    private final double[] high;
    private final boolean[] outside;

    NumberProbe(Field field, List<Condition> conditions, int firstFeature) {
        super(field, conditions, firstFeature);
        date = field.type() == ColumnType.DATE;
        low = new double[conditions.size()];
        high = new double[low.length];
        outside = new boolean[low.length];
        for (int i = 0; i < low.length; i++) {
            low[i] = Double.NEGATIVE_INFINITY;
            high[i] = Double.POSITIVE_INFINITY;
            if (conditions.get(i) instanceof Cut cut) {
                // <, > and != are the opposites of conditions that include their value.
                outside[i] = !cut.metBy(cut.value());
                int side = outside[i] ? -side(cut) : side(cut);
                low[i] = side >= 0 ? cut.value() : low[i];
                high[i] = side <= 0 ? cut.value() : high[i];
            } else {
                outside[i] = !conditions.get(i).metBy(0);
            }
        }
    }

    @Override
    void test(@Nullable Object value, boolean[] point) {
        double cell = (!date && value instanceof Double number) ? number : cell(value);
        boolean missing = Double.isNaN(cell);
        for (int i = 0; i < low.length; i++) {
            boolean above = cell >= low[i];
            boolean below = cell <= high[i];
            point[firstFeature + i] = missing ? conditions[i].metBy(cell) : (above == below) != outside[i];
        }
    }

    private double cell(@Nullable Object value) {
        if (!date && value instanceof Number number && !(value instanceof Float)) {
            return number.doubleValue();
        }
        if (value == null || (value instanceof Number number && Double.isNaN(number.doubleValue()))) {
            return Double.NaN;
        }
        if (date && value instanceof LocalDate day) {
            return Dates.seconds(day.atStartOfDay());
        }
        if (date && value instanceof LocalDateTime time) {
            return Dates.seconds(time);
        }
        // A float goes by its text too: widened, 0.1f would lie above a cut at 0.1.
        String text = value.toString().strip();
        try {
            if (text.isEmpty()) {
                return Double.NaN;
            }
            return date ? Iso.seconds(text) : new BigDecimal(text).doubleValue();
        } catch (NumberFormatException | DateTimeException | ArithmeticException e) {
            throw new InputException(
                    "'" + column() + "' must be " + (date ? "a date such as 2024-03-01" : "a number") + ", not '" + text
                            + "'",
                    e);
        }
    }

    @Override
    List<Region> regions(@Nullable Object from) {
        List<Cut> cuts = Arrays.stream(conditions)
                .filter(Cut.class::isInstance)
                .map(Cut.class::cast)
                .toList();
        double[] values = cuts.stream().mapToDouble(Cut::value).distinct().toArray();
        // A column that is only ever compared for equality with several values, such as 0 and 1, is taken to have no
        // others.
        boolean discrete = values.length > 1 && cuts.stream().allMatch(cut -> side(cut) == 0);
        DoubleStream samples = discrete
                ? Arrays.stream(values)
                : Arrays.stream(values).flatMap(v -> DoubleStream.of(Math.nextDown(v), v, Math.nextUp(v)));
        double current = cell(from);
        List<Region> regions = new ArrayList<>();
        samples.boxed()
                .sorted(Comparator.comparingDouble(sample -> Math.abs(sample - current)))
                .forEach(sample -> regions.add(region(describe(cuts, sample), sample)));
        if (cuts.isEmpty()) {
            regions.add(region(List.of(new Condition.Missing(column(), false)), 0));
        }
        if (asksIfMissing()) {
            regions.add(region(List.of(new Condition.Missing(column(), true)), Double.NaN));
        }
        return regions;
    }

    private Region region(List<Condition> description, double sample) {
        return new Region(
                description, Arrays.stream(conditions).map(c -> c.metBy(sample)).toList());
    }

    /** The tightest bounds round a value that the cuts give. */
    private static List<Condition> describe(List<Cut> cuts, double sample) {
        List<Cut> met = cuts.stream()
                .map(cut -> cut.metBy(sample) ? cut : cut.opposite())
                .distinct()
                .toList();
        for (Cut cut : met) {
            if (cut.comparison() == Comparison.EQUAL) {
                return List.of(cut);
            }
        }
        Comparator<Cut> looseness = Comparator.comparingDouble((Cut cut) -> Math.abs(cut.value() - sample))
                .thenComparing(cut -> cut.metBy(cut.value()));
        List<Cut> bounds = Stream.of(1, -1)
                .flatMap(side -> met.stream().filter(cut -> side(cut) == side).min(looseness).stream())
                .toList();
        List<Condition> description = new ArrayList<>(bounds);
        met.stream()
                .filter(cut -> side(cut) == 0 && bounds.stream().allMatch(bound -> bound.metBy(cut.value())))
                .forEach(description::add);
        return description;
    }

    /** 1 for a lower bound, -1 for an upper one, and 0 for neither. */
    private static int side(Cut cut) {
        return switch (cut.comparison()) {
            case GREATER, AT_LEAST -> 1;
            case LESS, AT_MOST -> -1;
            case EQUAL, UNEQUAL -> 0;
        };
    }
}
