package org.tubes.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts a column's numbers that lie outside training's range. A model gives them the points of the nearest end, so
 * nothing else shows that bare numbers have changed their unit or their codes. Later dates are to be expected.
 */
public final class OutOfRange {
    /** Fewer strays than this share of the numbers are the tails that a training sample missed. */
    private static final double NOTABLE_SHARE = 0.05;

    private final String column;
    private final @Nullable Seen seen;
    private long numbers;
    private long outside;
    private double farthest;
    private double distance;

    public OutOfRange(Field field) {
        column = field.name();
        Seen held = field.seen();
        seen = field.type() == ColumnType.NUMBER && held != null && held.least() < held.greatest() ? held : null;
    }

    /** Adds a column that has been read as the field. */
    public void add(Column read) {
        if (seen != null && read instanceof NumberColumn values) {
            for (int row = 0; row < values.size(); row++) {
                add(values.get(row));
            }
        }
    }

    public void add(double value) {
        if (seen == null || !Double.isFinite(value)) {
            return;
        }
        numbers++;
        if (value < seen.least() || value > seen.greatest()) {
            outside++;
            if (seen.distance(value) > distance) {
                distance = seen.distance(value);
                farthest = value;
            }
        }
    }

    /** Present if many numbers lay outside the range, or one as far from it as it is wide. */
    public Optional<String> note() {
        if (seen == null
                || outside == 0
                || (outside < NOTABLE_SHARE * numbers && distance < seen.greatest() - seen.least())) {
            return Optional.empty();
        }
        String value = Numbers.text(farthest);
        return Optional.of("column '" + column + "' ran from " + Numbers.text(seen.least()) + " to "
                + Numbers.text(seen.greatest()) + " in training, but "
                + (outside == 1
                        ? "here holds " + value
                        : outside + " of its " + numbers + " numbers here lie outside that, as far as " + value)
                + "; check its unit and its codes");
    }
}
