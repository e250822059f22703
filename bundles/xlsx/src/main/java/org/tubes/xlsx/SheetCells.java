package org.tubes.xlsx;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Rows;
import org.tubes.model.InputException;
import org.tubes.support.Limits;

/** Hands over a sheet's cells. A workbook stores dates as numbers, which only their format tells apart. */
final class SheetCells {
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*\\]|[\\\\_*].");
    private static final Pattern DATE_PARTS = Pattern.compile("[dy]|mmm", Pattern.CASE_INSENSITIVE);
    private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");

    /** The last day of the year 9999. */
    private static final double LAST_DAY = 2_958_465;

    private final String file;
    private final long bytes;
    private final Rows rows;
    private final Map<Integer, Boolean> dateFormats = new HashMap<>();
    private long count;
    private long text;
    private int width;
    private long line;
    private @Nullable String uncomputed;
    private boolean computed;

    SheetCells(String file, long bytes, Rows rows) {
        this.file = file;
        this.bytes = bytes;
        this.rows = rows;
    }

    void add(Row row) {
        int extent = 0;
        for (int column = 0; column < row.getCellCount(); column++) {
            Cell cell = row.getCell(column);
            if (cell == null) {
                continue;
            }
            if (cell.getValue() != null) {
                computed |= cell.getFormula() != null;
                extent = cell.getValue().equals("") ? extent : column + 1;
            } else if (cell.getFormula() != null && uncomputed == null) {
                uncomputed = cell.getAddress().toString();
            }
        }
        line = Math.max(line + 1, row.getRowNum());
        if (extent == 0) {
            return;
        }
        // Empty cells and shared texts take no room in the file, but they do in a table.
        width = Math.max(width, extent);
        Limits.checkExpansion(file, bytes, ++count * width + text / Long.BYTES);
        for (int column = 0; column < extent; column++) {
            add(row.getCell(column));
        }
        rows.endRow(line);
    }

    private void add(@Nullable Cell cell) {
        Object value = cell == null ? null : cell.getValue();
        if (cell == null || value == null) {
            rows.text("");
        } else if (value instanceof BigDecimal) {
            number(cell, Double.parseDouble(cell.getRawValue()));
        } else if (value instanceof Boolean truth) {
            rows.text(truth ? "TRUE" : "FALSE");
        } else {
            String words = value.toString();
            text += words.length();
            rows.text(words.contains("_x") ? unescaped(words) : words);
        }
    }

    private static String unescaped(String words) {
        return ESCAPE.matcher(words)
                .replaceAll(
                        code -> Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(code.group(1), 16))));
    }

    private void number(Cell cell, double value) {
        Integer id = cell.getDataFormatId();
        String format = cell.getDataFormatString() == null ? "" : cell.getDataFormatString();
        if (id != null
                && Math.abs(value) <= LAST_DAY
                && dateFormats.computeIfAbsent(id, key -> showsDate(key, format))) {
            rows.date(cell.asDate());
        } else if (format.startsWith("00")
                && format.replace("0", "").isEmpty()
                && value >= 0
                && value == (double) (long) value) {
            // A code such as 007, kept as a number and shown with its zeros.
            String digits = Long.toString((long) value);
            rows.text("0".repeat(Math.max(0, format.length() - digits.length())) + digits);
        } else {
            rows.number(value);
        }
    }

    private static boolean showsDate(int id, String format) {
        if (format.isEmpty()) {
            // The built-in East Asian date formats, which no file spells out.
            return (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
        }
        return DATE_PARTS.matcher(LITERALS.matcher(format).replaceAll("")).find();
    }

    /** One formula without a value may just give empty text; if all lack one, no spreadsheet ever computed them. */
    void finish() {
        if (uncomputed != null && !computed) {
            throw new InputException(
                    file + ", cell " + uncomputed
                            + ": the formula has no stored value; open the workbook in a spreadsheet and save it, or save it as CSV");
        }
    }
}
