package org.tubes.model.cells;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people write them: {@code 1,234.5}, {@code 1 234,5 €}, {@code (12)}, {@code 7%}, {@code 1e-3}. */
public final class NumberText {
    private static final int LONGEST = 400;
    private static final int EXACT_DIGITS = 15;
    private static final double[] POWERS = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private NumberText() {}

    /** Compiled only when a file has a number that is not plain. */
    private static final class Patterns {
        private static final String CURRENCY = "(?:(?:US|[ACRS]|AU|CA|NZ|HK)?\\p{Sc}|USD|EUR|GBP|CHF|JPY|kr\\.?|zł|Kč)";
        static final Pattern DRESSED = Pattern.compile("(?<sign>[-+]?)(?:(?<before>" + CURRENCY
                + ") ?(?<late>-?))?(?<digits>[0-9.,][0-9.,' ]*?)(?:[eE](?<exponent>[-+]?[0-9]{1,3}))?(?: ?(?<after>%|"
                + CURRENCY + "))?");
        static final Pattern POINT = digits("[,' ]", "\\.");
        static final Pattern COMMA = digits("[.' ]", ",");

        /** Groups are of three digits or, as in India, of two and a last of three. */
        private static Pattern digits(String group, String mark) {
            return Pattern.compile("(?:[0-9]+|[1-9][0-9]{0,2}(" + group + ")[0-9]{3}(?:\\1[0-9]{3})*"
                    + "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}(?<=" + group + "...))(?:" + mark + "[0-9]*)?|" + mark
                    + "[0-9]+");
        }
    }

    /** The value of an optional minus, digits and at most one {@code mark}; NaN for anything else. */
    public static double plain(char[] chars, int offset, int length, char mark) {
        int end = offset + length;
        boolean negative = length > 0 && chars[offset] == '-';
        long digits = 0;
        int count = 0;
        int point = -1;
        for (int i = negative ? offset + 1 : offset; i < end; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                digits = 10 * digits + (c - '0');
                count++;
            } else if (c == mark && point < 0) {
                point = count;
            } else {
                return Double.NaN;
            }
        }
        if (count == 0 || count > LONGEST / 2) {
            return Double.NaN;
        }
        if (count > EXACT_DIGITS) {
            return mark == ',' ? Double.NaN : NumberInput.parseDouble(chars, offset, length, true) + 0.0;
        }
        // Both operands are exact, so the quotient is correctly rounded.
        return (negative ? -digits : digits) / POWERS[point < 0 ? 0 : count - point];
    }

    /** Writes the value with a decimal point and with a decimal comma, where the cell has one. */
    static void read(String cell, double[] both) {
        if (cell.length() > LONGEST) {
            return;
        }
        char[] chars = cell.toCharArray();
        both[0] = plain(chars, 0, chars.length, '.');
        both[1] = plain(chars, 0, chars.length, ',');
        if (!Double.isNaN(both[0]) && !Double.isNaN(both[1])) {
            return;
        }
        int plain = Double.isNaN(both[0]) ? 1 : 0;
        int mark = cell.indexOf(plain == 0 ? '.' : ',');
        if (Double.isNaN(both[plain]) || mark < 0) {
            dressed(cell, both);
        } else {
            int start = chars[0] == '-' ? 1 : 0;
            if (mark == chars.length - 4 && mark > start && mark <= start + 3 && chars[start] != '0') {
                both[1 - plain] = Math.rint(both[plain] * 1000);
            }
        }
    }

    private static void dressed(String cell, double[] both) {
        String text = narrow(cell);
        boolean bracketed = text.startsWith("(") && text.endsWith(")");
        Matcher parts = Patterns.DRESSED.matcher(bracketed ? text.substring(1, text.length() - 1) : text);
        if (!parts.matches()) {
            return;
        }
        String signs =
                (bracketed ? "-" : "") + parts.group("sign") + (parts.group("late") == null ? "" : parts.group("late"));
        if (signs.length() > 1 || (parts.group("before") != null && parts.group("after") != null)) {
            return;
        }
        int exponent = (parts.group("exponent") == null ? 0 : Integer.parseInt(parts.group("exponent")))
                - ("%".equals(parts.group("after")) ? 2 : 0);
        String digits = parts.group("digits");
        // A number with an exponent has no thousands, so its one mark is decimal.
        boolean scientific = parts.group("exponent") != null;
        if (Patterns.POINT.matcher(digits).matches() && !(scientific && digits.contains(","))) {
            both[0] = value(signs, digits, '.', exponent);
        }
        if (Patterns.COMMA.matcher(digits).matches() && !(scientific && digits.contains("."))) {
            both[1] = value(signs, digits, ',', exponent);
        }
    }

    private static double value(String sign, String digits, char mark, int exponent) {
        StringBuilder bare = new StringBuilder(sign);
        for (int i = 0; i < digits.length(); i++) {
            char c = digits.charAt(i);
            if (c == mark || (c >= '0' && c <= '9')) {
                bare.append(c == mark ? '.' : c);
            }
        }
        double value = NumberInput.parseDouble(bare.append('e').append(exponent).toString(), true);
        return Double.isFinite(value) ? value + 0.0 : Double.NaN;
    }

    /** With ASCII in place of other scripts' digits, full-width forms and typographic signs. */
    static String narrow(String cell) {
        char[] chars = cell.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c <= '~') {
                continue;
            }
            if (Character.isDigit(c)) {
                chars[i] = (char) ('0' + Character.digit(c, 10));
            } else if (c >= '！' && c <= '～') {
                chars[i] = (char) (c - '！' + '!');
            } else {
                chars[i] = Character.isSpaceChar(c) ? ' ' : c == '−' ? '-' : c == '’' ? '\'' : c;
            }
        }
        return new String(chars);
    }

    /** The percent sign or currency of a cell that is a number, with € for EUR and so on; empty if it has none. */
    public static String unit(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if ((c > '9' && c != 'e' && c != 'E') || c == '%' || c == '$') {
                Matcher parts =
                        Patterns.DRESSED.matcher(narrow(cell).replace("(", "").replace(")", ""));
                String unit = !parts.matches() ? null : parts.group(parts.group("before") == null ? "after" : "before");
                return switch (unit == null ? "" : unit) {
                    case "USD", "US$" -> "$";
                    case "EUR" -> "€";
                    case "GBP" -> "£";
                    case "JPY" -> "¥";
                    case "kr." -> "kr";
                    default -> unit == null ? "" : unit;
                };
            }
        }
        return "";
    }
}
