package org.tubes.model.cells;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates, with or without a time, as seconds. {@code DateTimeFormatter} would need a pattern for each of some
 * hundred forms, and reports a mismatch by an exception.
 */
public final class DateText {
    private static final int SHORTEST = 6;
    private static final int LONGEST = 60;
    private static final int DAY = 86_400;
    private static final int SERIAL_DIGITS = 5;
    private static final int FIRST_SERIAL = 20_000;
    private static final int SERIAL_OF_1970 = 25_569;

    /** Two-digit years below this are in the 2000s. */
    private static final int PIVOT = 50;

    public static final String SHORT_YEARS = (1900 + PIVOT) + " to " + (1999 + PIVOT);

    /** Dates before 1970, and from 2030 on, are those whose two-digit years programs put in different centuries. */
    public static final double EARLY = 0;

    public static final double LATE = (double) LocalDate.of(2030, 1, 1).toEpochDay() * DAY;

    private static final Pattern YEAR_FIRST =
            Pattern.compile("([0-9]{4})(?:([-/.])([0-9]{1,2})\\2([0-9]{1,2})|-([0-9]{2})$)");
    private static final Pattern YEAR_LAST = Pattern.compile("([0-9]{1,2})([-/.])([0-9]{1,2})\\2([0-9]{4}|[0-9]{2})");
    private static final Pattern NAMED = Pattern.compile(
            "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?:([0-9]{1,2})(?:st|nd|rd|th|\\.)?[- /]?)?([a-z]{3,9})\\.?"
                    + "(?: ([0-9]{1,2})(?:st|nd|rd|th)?(?=,? [0-9]{4}))?,?[- /]?([0-9]{4}|[0-9]{2})",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern TIME = Pattern.compile(
            "(?:T|,? +)([0-9]{1,2}):([0-5][0-9])(?::([0-5][0-9])(?:[.,]([0-9]{1,30}))?)?(?: ?([ap])m)?"
                    + "(?: ?(?:Z|UTC|GMT|([-+])([01][0-9]):?([0-5][0-9])?))?",
            Pattern.CASE_INSENSITIVE);

    private DateText() {}

    /** Writes the value with the day first and with the month first, where the cell has one. */
    static void read(String cell, double[] both) {
        if (cell.length() >= SERIAL_DIGITS && cell.charAt(0) >= '2' && cell.charAt(0) <= '6' && serial(cell, both)) {
            return;
        }
        if (cell.length() < SHORTEST || cell.length() > LONGEST) {
            return;
        }
        both[0] = iso(cell);
        if (!Double.isNaN(both[0])) {
            both[1] = both[0];
            return;
        }
        String text = NumberText.narrow(cell);
        Matcher date = YEAR_FIRST.matcher(text);
        if (date.lookingAt()) {
            both[0] = date.group(5) == null
                    ? day(date.group(1), number(date.group(3)), number(date.group(4)))
                    : day(date.group(1), number(date.group(5)), 1);
            both[1] = both[0];
        } else if (date.usePattern(YEAR_LAST).lookingAt()) {
            yearLast(date, both);
        } else if (date.usePattern(NAMED).lookingAt()) {
            String day = date.group(1) == null ? date.group(3) : date.group(1);
            // "Mar-24" may be a month of 2024 or a day in March.
            if (day != null || date.group(4).length() == 4) {
                both[0] = day(date.group(4), month(date.group(2)), day == null ? 1 : number(day));
                both[1] = both[0];
            }
        } else {
            return;
        }
        double millis = date.end() == text.length() ? 0 : millis(text.substring(date.end()));
        both[0] = (both[0] * DAY * 1000 + millis) / 1000;
        both[1] = (both[1] * DAY * 1000 + millis) / 1000;
    }

    /** Whether a cell that is a date has no four digits in a row before its time. */
    public static boolean hasShortYear(String date) {
        int run = 0;
        for (int i = 0; i < date.length() && run < 4 && date.charAt(i) != ':'; i++) {
            run = Character.isDigit(date.charAt(i)) ? run + 1 : 0;
        }
        return run < 4;
    }

    /** Whether a cell that is a date is written as in {@code 01.03.2024}. */
    public static boolean dotted(String date) {
        return date.charAt(1) == '.' || date.charAt(2) == '.';
    }

    /** A spreadsheet's day number, as a date becomes when it loses its format: 20000 to 69999 are 1954 to 2091. */
    private static boolean serial(String cell, double[] both) {
        if (cell.length() > SERIAL_DIGITS && cell.charAt(SERIAL_DIGITS) != '.' && cell.charAt(SERIAL_DIGITS) != ',') {
            return false;
        }
        double days = NumberText.plain(cell.replace(',', '.').toCharArray(), 0, cell.length(), '.');
        if (!(days >= FIRST_SERIAL)) {
            return false;
        }
        both[0] = Math.rint((days - SERIAL_OF_1970) * DAY);
        both[1] = both[0];
        return true;
    }

    /** A short cut for {@code 2024-01-31} and {@code 2024-01-31 14:30:00}, which may differ on each of many rows. */
    private static double iso(String cell) {
        String form = "0000-00-00 00:00:00";
        if (cell.length() != form.length() && cell.length() != form.indexOf(' ')) {
            return Double.NaN;
        }
        int[] parts = new int[6];
        for (int i = 0, part = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (form.charAt(i) == '0' && c >= '0' && c <= '9') {
                parts[part] = 10 * parts[part] + (c - '0');
            } else if (c == form.charAt(i) || (c == 'T' && form.charAt(i) == ' ')) {
                part++;
            } else {
                return Double.NaN;
            }
        }
        return parts[3] > 23 || parts[4] > 59 || parts[5] > 59
                ? Double.NaN
                : day(parts[0], parts[1], parts[2]) * DAY + 60 * (60 * parts[3] + parts[4]) + parts[5];
    }

    private static void yearLast(Matcher date, double[] both) {
        String mark = date.group(2);
        // With a short year, 1.2.10 is a version and 24-01-02 may have its year first.
        if (date.group(4).length() == 2
                && (mark.equals("-") || (mark.equals(".") && date.end() < "dd.mm.yy".length()))) {
            return;
        }
        int a = number(date.group(1));
        int b = number(date.group(3));
        both[0] = day(date.group(4), b, a);
        both[1] = day(date.group(4), a, b);
    }

    private static double day(String yearText, int month, int day) {
        int year = number(yearText);
        return day(yearText.length() > 2 ? year : year + (year < PIVOT ? 2000 : 1900), month, day);
    }

    private static double day(int year, int month, int day) {
        if (month < 1 || month > 12 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
            return Double.NaN;
        }
        return (double) LocalDate.of(year, month, day).toEpochDay();
    }

    private static int month(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        for (Month month : Month.values()) {
            if (month.name().startsWith(upper)) {
                return month.getValue();
            }
        }
        return 0;
    }

    /** The time of day; a time with an offset is moved to UTC. */
    private static double millis(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            return Double.NaN;
        }
        int hour = number(time.group(1));
        if (hour > (time.group(5) == null ? 23 : 12)) {
            return Double.NaN;
        }
        if (time.group(5) != null) {
            hour = hour % 12 + (time.group(5).equalsIgnoreCase("p") ? 12 : 0);
        }
        int offset = (60 * number(time.group(7)) + number(time.group(8))) * ("-".equals(time.group(6)) ? -1 : 1);
        String decimals = time.group(4) == null ? "0" : time.group(4);
        // More digits than nanoseconds have are a spreadsheet's rounding error, as in 59.99999999999790325.
        double fraction = decimals.length() > 9
                ? Math.rint(Double.parseDouble("." + decimals) * 1000)
                : number((decimals + "00").substring(0, 3));
        return 1000.0 * (60 * (60 * hour + number(time.group(2)) - offset) + number(time.group(3))) + fraction;
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
