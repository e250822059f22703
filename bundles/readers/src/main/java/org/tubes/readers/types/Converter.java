package org.tubes.readers.types;

import static org.tubes.support.ColumnNames.quoted;

import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tubes.model.ColumnType;
import org.tubes.model.InputException;
import org.tubes.model.Notation.Convention;
import org.tubes.model.cells.DateText;
import org.tubes.model.cells.NumberText;
import org.tubes.model.cells.Syntax;
import org.tubes.model.cells.Words;
import org.tubes.readers.cells.Batch;

/**
 * Reads one column's cells as numbers or dates. The first cell that only one convention can read fixes it for the
 * column, and a cell that then needs the other is an error. So a cell is never read in a way that its column belies.
 */
public final class Converter implements Batch.CellValue, Serializable {
    private static final long serialVersionUID = 1L;

    private final String column;
    private final Syntax syntax;
    private final Habits habits;
    private final boolean retypable;
    private final double[] both = new double[2];

    private Convention convention = Convention.UNKNOWN;
    private boolean presumed;
    private @Nullable Cell witness;
    private @Nullable Cell marked;
    private @Nullable Cell bare;
    private @Nullable Cell shortYear;
    private String unit = "";

    private record Cell(String text, long line) implements Serializable {}

    /** If {@code retypable}, messages offer to read the column as text. */
    public Converter(String column, ColumnType type, Habits habits, boolean retypable) {
        this.column = column;
        this.syntax = Syntax.of(type);
        this.habits = habits;
        this.retypable = retypable;
    }

    Syntax syntax() {
        return syntax;
    }

    public ColumnType type() {
        return syntax == Syntax.DATE ? ColumnType.DATE : ColumnType.NUMBER;
    }

    /** The convention that the cells so far prove. */
    public Convention shown() {
        return presumed ? Convention.UNKNOWN : convention;
    }

    /** Says that the file stores fractions in this column as numbers, which are handed over with a point. */
    public void storedFractions() {
        if (syntax == Syntax.NUMBER && convention == Convention.UNKNOWN) {
            convention = syntax.convention(0);
        }
    }

    /** Looks ahead at a cell, for what it shows of the convention. It tells whether the cell is a value at all. */
    public boolean observe(String cell, long line) {
        if (!syntax.read(cell, both)) {
            return false;
        }
        if (convention == Convention.UNKNOWN && (Double.isNaN(both[0]) || Double.isNaN(both[1]))) {
            convention = Double.isNaN(both[1]) ? syntax.convention(0) : syntax.convention(1);
            witness = new Cell(cell, line);
        }
        return true;
    }

    /** Looks ahead at the numbers in a slot of a batch, until one shows the convention. */
    public void observe(Batch batch, int slot) {
        if (batch.storesFractions(slot)) {
            storedFractions();
        }
        for (int row = 0; row < batch.rows() && convention == Convention.UNKNOWN; row++) {
            if (batch.hasMark(slot, row)) {
                observe(batch.text(slot, row), batch.line(row));
            }
        }
    }

    /** Whether {@link #value} can read this cell, were it a value, without presuming a convention. */
    public boolean certain(String cell) {
        return convention != Convention.UNKNOWN || !syntax.read(cell, both) || both[0] == both[1];
    }

    /** Whether {@link #value} would have to ask which convention this cell follows. */
    public boolean ambiguous(String cell) {
        return !certain(cell) && habits.presumed(syntax, cell) == Convention.UNKNOWN;
    }

    @Override
    public double of(char[] chars, int offset, int length, long line) {
        if (length == 0) {
            return Double.NaN;
        }
        if (syntax == Syntax.NUMBER && !habits.anyMissing()) {
            char mark = convention == Convention.POINT ? '.' : convention == Convention.COMMA ? ',' : '0';
            double value = NumberText.plain(chars, offset, length, mark);
            if (bare == null ? Math.abs(value) <= 1 : !Double.isNaN(value)) {
                return value;
            }
        }
        return value(new String(chars, offset, length), line);
    }

    /** The cell's value, or NaN if it is missing. */
    public double value(String cell, long line) {
        if (habits.missing(cell)) {
            return Double.NaN;
        }
        if (!observe(cell, line)) {
            if (Words.gapAmongValues(cell)) {
                return Double.NaN;
            }
            throw error(
                    line,
                    quoted(cell) + " is not a " + syntax.noun() + "; correct it, or give --missing " + quoted(cell)
                            + " if it stands for no value");
        }
        if (convention == Convention.UNKNOWN && both[0] != both[1]) {
            presume(cell, line);
        }
        double value = both[syntax.side(convention)];
        if (Double.isNaN(value)) {
            throw mixed(cell, line);
        }
        if (syntax == Syntax.NUMBER) {
            if (habits.missing(cell, value, convention)) {
                return Double.NaN;
            }
            checkUnit(cell, line, value);
        } else if (shortYear == null && DateText.hasShortYear(cell)) {
            shortYear = new Cell(cell, line);
        }
        return value;
    }

    /** What was decided for the user in the cells read so far. */
    public Optional<String> note() {
        return Optional.ofNullable(shortYear)
                .map(cell -> place(cell.line()) + "took two-digit years, as in " + quoted(cell.text()) + ", to be from "
                        + DateText.SHORT_YEARS + "; write four digits if any is outside that range");
    }

    private void presume(String cell, long line) {
        convention = habits.presumed(syntax, cell);
        presumed = true;
        witness = new Cell(cell, line);
        if (convention == Convention.UNKNOWN) {
            String option = "--" + syntax.option() + " ";
            throw new InputException(place(line) + quoted(cell) + " is ambiguous: it may have "
                    + syntax.convention(0).phrase() + " or " + syntax.convention(1).phrase() + "; give " + option
                    + syntax.convention(0).word() + " or " + option
                    + syntax.convention(1).word());
        }
    }

    private InputException mixed(String cell, long line) {
        Convention other = syntax.convention(1 - syntax.side(convention));
        return error(
                line,
                quoted(cell) + " has " + other.phrase() + ", but " + describe(witness)
                        + (presumed ? " was read with " : " has ") + convention.phrase() + "; write them alike"
                        + (presumed
                                ? ", or give --" + syntax.option() + " " + other.word()
                                : ""));
    }

    /** Two currencies cannot be compared, and beside 12% a bare 15 may mean 15% or 1500%. */
    private void checkUnit(String cell, long line, double value) {
        String own = NumberText.unit(cell);
        if (own.isEmpty()) {
            if (bare == null && Math.abs(value) > 1) {
                bare = new Cell(cell, line);
            }
        } else if (marked == null) {
            marked = new Cell(cell, line);
            unit = own;
        } else if (!own.equals(unit)) {
            throw error(line, quoted(cell) + " and " + describe(marked) + " have different units; write them alike");
        }
        if (bare != null && unit.equals("%")) {
            throw error(
                    line, describe(marked) + " is a percentage, but " + describe(bare) + " is not; write them alike");
        }
    }

    private String describe(@Nullable Cell cell) {
        return cell == null ? "another cell" : quoted(cell.text()) + " on " + habits.place(cell.line());
    }

    private InputException error(long line, String text) {
        return new InputException(place(line)
                + text
                + (retypable ? ", or read the column as text with --type " + quoted(column + "=text") : ""));
    }

    private String place(long line) {
        return habits.file() + ", " + habits.place(line) + ", column " + quoted(column) + ": ";
    }
}
