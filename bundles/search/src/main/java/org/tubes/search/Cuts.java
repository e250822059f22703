package org.tubes.search;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Dates;
import org.tubes.model.Numbers;

/** Chooses the cut that a person would write between two values. */
public final class Cuts {
    private Cuts() {}

    /**
     * The roundest condition that {@code high} meets and {@code low} does not: its value is the shortest decimal, or the
     * first of a year, month or day, from low to high. Of equally round values, the nearest to the middle wins.
     */
    public static Condition.Cut above(String column, double low, double high, boolean date) {
        double value = roundest(low, high, date);
        return new Condition.Cut(column, value == low ? Comparison.GREATER : Comparison.AT_LEAST, value, date);
    }

    /** The roundest value from {@code low} to {@code high}, both included; it is finite even if they are not. */
    public static double roundest(double low, double high, boolean date) {
        // Rounding can leave computed ends the wrong way round.
        double from = Math.min(low, high);
        double to = Math.max(low, high);
        return date ? roundestDate(from, to) : roundestNumber(from, to);
    }

    private static double roundestNumber(double low, double high) {
        if (low <= 0 && high >= 0) {
            return 0;
        }
        // Towards an infinity, the cut stays within a factor of two of the last finite value.
        double least = Double.isInfinite(low) ? Math.max(-Double.MAX_VALUE, 2 * high) : low;
        double most = Double.isInfinite(high) ? Math.min(Double.MAX_VALUE, 2 * low) : high;
        BigDecimal from = new BigDecimal(Numbers.text(Math.min(least, Double.MAX_VALUE)));
        BigDecimal to = new BigDecimal(Numbers.text(Math.max(most, -Double.MAX_VALUE)));
        BigDecimal middle = from.add(to).divide(BigDecimal.valueOf(2));
        BigDecimal largest = from.abs().max(to.abs());
        for (int scale = largest.scale() - largest.precision(); ; scale++) {
            BigDecimal first = from.setScale(scale, RoundingMode.CEILING);
            BigDecimal last = to.setScale(scale, RoundingMode.FLOOR);
            if (first.compareTo(last) <= 0) {
                return middle.setScale(scale, RoundingMode.HALF_DOWN)
                        .max(first)
                        .min(last)
                        .doubleValue();
            }
        }
    }

    private static double roundestDate(double low, double high) {
        double middle = low / 2 + high / 2;
        LocalDateTime time = Dates.time(middle);
        LocalDateTime day = time.truncatedTo(ChronoUnit.DAYS);
        List<LocalDateTime> floors = new ArrayList<>(List.of(day.withDayOfYear(1), day.withDayOfMonth(1)));
        List<ChronoUnit> units = List.of(
                ChronoUnit.YEARS,
                ChronoUnit.MONTHS,
                ChronoUnit.DAYS,
                ChronoUnit.HOURS,
                ChronoUnit.MINUTES,
                ChronoUnit.SECONDS);
        units.subList(2, units.size()).forEach(unit -> floors.add(time.truncatedTo(unit)));
        for (int i = 0; i < units.size(); i++) {
            double before = Dates.seconds(floors.get(i));
            double after = Dates.seconds(floors.get(i).plus(1, units.get(i)));
            double nearest = middle - before < after - middle ? before : after;
            if (nearest >= low && nearest <= high) {
                return nearest;
            }
        }
        return high;
    }
}
