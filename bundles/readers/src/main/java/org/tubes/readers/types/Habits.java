package org.tubes.readers.types;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.model.Notation.Convention;
import org.tubes.model.cells.NumberText;
import org.tubes.model.cells.Syntax;

/** How one file writes its values, as far as the options, its separator and its columns show. */
public final class Habits implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final String unit;
    private final Options options;
    private final char separator;
    private final HashSet<String> missing;
    /** The value of each marker that is a number, by either convention. */
    private final double[][] missingNumbers;

    private final Convention[] shown = {Convention.UNKNOWN, Convention.UNKNOWN};

    /** Messages give places as {@code unit} ("line" or "row") of {@code file}; {@code separator} is 0 if none. */
    public Habits(String file, String unit, Options options, char separator) {
        this.file = file;
        this.unit = unit;
        this.options = options;
        this.separator = separator;
        missing = new HashSet<>(options.all(Reading.MISSING));
        missingNumbers =
                missing.stream().flatMap(marker -> values(marker).stream()).toArray(double[][]::new);
    }

    private static Optional<double[]> values(String marker) {
        double[] both = new double[2];
        if (!Syntax.NUMBER.read(marker, both) || !NumberText.unit(marker).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new double[] {both[Double.isNaN(both[0]) ? 1 : 0], both[Double.isNaN(both[1]) ? 0 : 1]});
    }

    /** Notes the convention that these columns agree on, for the columns that do not show theirs. */
    public void learnFrom(List<Converter> columns) {
        for (Syntax syntax : Syntax.values()) {
            Set<Convention> found = new HashSet<>();
            for (Converter column : columns) {
                if (column.syntax() == syntax && column.shown() != Convention.UNKNOWN) {
                    found.add(column.shown());
                }
            }
            shown[syntax == Syntax.NUMBER ? 0 : 1] =
                    found.size() == 1 ? found.iterator().next() : Convention.UNKNOWN;
        }
    }

    /** The convention for a cell such as {@code 1,234} or {@code 01/02/2024} whose column does not show one. */
    Convention presumed(Syntax syntax, String cell) {
        Convention given = options.get(syntax == Syntax.NUMBER ? Reading.DECIMAL : Reading.DATE_ORDER)
                .map(value ->
                        value.equals(syntax.convention(0).word()) ? syntax.convention(0) : syntax.convention(1))
                .orElse(shown[syntax == Syntax.NUMBER ? 0 : 1]);
        if (given != Convention.UNKNOWN || syntax == Syntax.DATE) {
            return given;
        }
        // Semicolons separate cells where commas are decimal, and commas do where they are not.
        boolean comma = cell.indexOf(',') >= 0;
        if (separator == ';') {
            return comma ? syntax.convention(1) : Convention.UNKNOWN;
        }
        return separator == ',' || !comma ? syntax.convention(0) : Convention.UNKNOWN;
    }

    /** Whether {@code --missing} names this cell. */
    public boolean missing(String cell) {
        return !missing.isEmpty() && missing.contains(cell);
    }

    /** Whether {@code --missing} names this cell's number in any spelling. A marker of 1 does not name 100%. */
    boolean missing(String cell, double number, Convention convention) {
        for (double[] marker : missingNumbers) {
            if (number == marker[Syntax.NUMBER.side(convention)]) {
                return !NumberText.unit(cell).equals("%");
            }
        }
        return false;
    }

    boolean anyMissing() {
        return !missing.isEmpty();
    }

    public String file() {
        return file;
    }

    String place(long line) {
        return unit + " " + line;
    }
}
