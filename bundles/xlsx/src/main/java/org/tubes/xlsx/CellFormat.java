package org.tubes.xlsx;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tubes.model.Notation;
import org.tubes.model.cells.NumberText;

/**
 * What a cell's format says of its number. A workbook stores dates, percentages and codes as plain numbers.
 *
 * @param unit {@code %}, a currency, or empty
 * @param digits the width to which a code such as 007 is padded; 0 for any other format
 */
record CellFormat(boolean date, String unit, int digits) {
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*\\]|[\\\\_*].");
    private static final Pattern DATE_PARTS = Pattern.compile("[dy]|mmm", Pattern.CASE_INSENSITIVE);
    private static final Pattern CURRENCY = Pattern.compile("\\[\\$([^\\]-]+)|(?<![\\[_*])(\\p{Sc})");

    /** Formats below this are built in, and show the currency of whichever computer opens them. */
    private static final int FIRST_CUSTOM = 164;

    static CellFormat of(int id, String format) {
        String bare = LITERALS.matcher(format).replaceAll("");
        // No file spells out the built-in East Asian date formats.
        boolean date = format.isEmpty()
                ? (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58)
                : DATE_PARTS.matcher(bare).find();
        Matcher currency = CURRENCY.matcher(format);
        String unit = bare.contains(Notation.PERCENT)
                ? Notation.PERCENT
                : id >= FIRST_CUSTOM && currency.find()
                        ? NumberText.unit("1 " + currency.group(currency.group(1) == null ? 2 : 1))
                        : "";
        return new CellFormat(date, unit, format.matches("00+") ? format.length() : 0);
    }
}
