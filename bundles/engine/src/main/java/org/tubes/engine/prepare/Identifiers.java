package org.tubes.engine.prepare;

import java.util.Locale;
import java.util.Set;
import org.tubes.support.ColumnNames;

/** Tells the columns that name rows from those that describe them. */
public final class Identifiers {
    private static final int FEWEST_ROWS = 10;
    private static final int FEWEST_COUNTED_ROWS = 100;
    private static final Set<String> LAST_WORDS =
            Set.of("id", "key", "index", "idx", "no", "nr", "number", "code", "serial", "ref", "#");
    private static final Set<String> NAMES = Set.of(
            "row",
            "rowid",
            "rownames",
            "record",
            "case",
            "obs",
            "patient",
            "subject",
            "customer",
            "user",
            "userid",
            "customerid",
            "patientid",
            "uid",
            "pid",
            "sample",
            "ticket",
            "invoice",
            "account");

    private Identifiers() {}

    /** Whether a text column hardly repeats a value, so that nothing learned from it could apply to a new row. */
    public static boolean text(long present, long different, long commonestRows) {
        return present >= FEWEST_ROWS
                && ((10 * different >= 9 * present && commonestRows <= Math.max(2, present / 100))
                        || (present >= FEWEST_COUNTED_ROWS && 2 * different >= present && commonestRows <= 3));
    }

    /**
     * Whether a column of whole numbers is an identifier: no value repeats, and it either counts the rows or is named
     * like one. Amounts and times also seldom repeat, and must stay.
     */
    public static boolean wholeNumbers(String name, long present, long different, double least, double most) {
        if (present < FEWEST_ROWS || different < present) {
            return false;
        }
        // A fold has lost some rows, so the count may have gaps.
        boolean dense = most - least < 2.0 * present;
        return (present >= FEWEST_COUNTED_ROWS && dense && least >= 0 && least <= 10) || named(name, dense);
    }

    private static boolean named(String name, boolean dense) {
        String[] words = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT)
                .split("[^\\p{L}#]+", 0);
        if (words.length == 0) {
            return false;
        }
        String last = words[words.length - 1];
        return words[0].equals("unnamed")
                || words[0].equals("id")
                || last.equals("id")
                || (dense && LAST_WORDS.contains(last))
                || (words.length == 1 && NAMES.contains(last))
                || (LAST_WORDS.contains(last) && NAMES.contains(words[0]));
    }

    /** The note for a column that was left out. */
    public static String note(String table, String column, boolean numeric) {
        return table + ": left out column " + ColumnNames.quoted(column) + ", which looks like an identifier; --type "
                + ColumnNames.quoted(column + (numeric ? "=number" : "=text")) + " keeps it";
    }
}
