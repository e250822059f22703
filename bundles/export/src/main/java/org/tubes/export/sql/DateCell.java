package org.tubes.export.sql;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tubes.model.Comparison;
import org.tubes.model.Dates;
import org.tubes.model.Field;
import org.tubes.model.FieldReader;
import org.tubes.model.Notation.Convention;

/** A column of dates. It is read through its text, so that no engine guesses whether the day or the month is first. */
final class DateCell extends OrderedCell {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT);

    private final String value;

    DateCell(Field field, Dialect dialect, Values values) {
        super(field, dialect, values);
        double[] codes = new FieldReader(field).missingNumbers();
        String role = codes.length == 0 ? "value" : "time";
        // Oracle's text of a date depends on the session, and its usual format takes no month as a number.
        String time = dialect == Dialect.ORACLE ? define(role, column()) : throughText(role);
        List<String> present = new ArrayList<>();
        for (double code : codes) {
            present.add(compare(time, Comparison.UNEQUAL, code));
        }
        value = codes.length == 0
                ? time
                : define("value", Sql.cases(List.of(Sql.when(Sql.join("AND", present), time))));
    }

    private String throughText(String role) {
        String text = define("text", bare(dialect.dateText(column()), PADDING));
        String iso = yearFirst(text);
        List<String> branches = new ArrayList<>();
        faults(iso).forEach(fault -> branches.add(Sql.when(fault, "NULL")));
        branches.add(Sql.when("%1$s LIKE '%%:%%+%%' OR %1$s LIKE '%%:%%-%%'".formatted(iso), dialect.timeInUtc(iso)));
        String time = define(role, Sql.cases(branches, dialect.time(iso)));
        failsUnlessGap(time, "LOWER(" + text + ")");
        return time;
    }

    /** Tests for text that is no ISO 8601 time. Each is safe to run once those before it have failed. */
    private List<String> faults(String iso) {
        List<String> faults = new ArrayList<>(List.of(
                iso + " NOT LIKE '____-__-__%' OR " + outside(iso, 1, "0", "9"),
                outside(iso, 6, "01", "12") + " OR " + outside(iso, 9, "01", "31")));
        // Elsewhere the cast checks the rest. Compared as text, 9:30 would come after 12:00.
        if (!dialect.hasDates()) {
            String day = dialect.substring(iso, 6, 5);
            String year = "CAST(" + dialect.substring(iso, 1, 4) + " AS INTEGER)";
            faults.add("LTRIM(%s, '-0123456789') <> '' OR LTRIM(%s, '-+:. 0123456789TZ') <> ''"
                    .formatted(dialect.substring(iso, 1, 10), iso));
            faults.add(day + " IN ('02-30', '02-31', '04-31', '06-31', '09-31', '11-31')");
            faults.add(
                    "%1$s = '02-29' AND (%2$s %% 4 > 0 OR %2$s %% 100 = 0 AND %2$s %% 400 > 0)".formatted(day, year));
            faults.add("LENGTH(%1$s) > 10 AND (%1$s NOT LIKE '_____________:__%%' OR %2$s OR %3$s)"
                    .formatted(iso, outside(iso, 12, "00", "23"), outside(iso, 15, "00", "59")));
        }
        return faults;
    }

    private String outside(String text, int from, String least, String greatest) {
        return "%s NOT BETWEEN '%s' AND '%s'".formatted(dialect.substring(text, from, least.length()), least, greatest);
    }

    private String yearFirst(String text) {
        Convention order = field.notation().convention();
        if (order == Convention.UNKNOWN) {
            return text;
        }
        List<String> forms = Stream.of("__/__/____", "__-__-____", "__.__.____")
                .map(form -> text + " LIKE '" + form + "'")
                .toList();
        // Unless training showed otherwise, dots mean that the day is first.
        List<String> own = order == Convention.MONTH_FIRST ? forms.subList(0, 2) : forms;
        String month = dialect.substring(text, order == Convention.DAY_FIRST ? 4 : 1, 2);
        String day = dialect.substring(text, order == Convention.DAY_FIRST ? 1 : 4, 2);
        String iso = dialect.concat(List.of(dialect.substring(text, 7, 4), "'-'", month, "'-'", day));
        return define("iso", Sql.cases(List.of(Sql.when(Sql.any(own) + " AND " + month + " <= '12'", iso)), text));
    }

    @Override
    String value() {
        return value;
    }

    @Override
    String compare(Comparison comparison, double cut) {
        return compare(value, comparison, cut);
    }

    /** Dates are read to the millisecond, so a finer one equals the cut until the next millisecond begins. */
    private String compare(String time, Comparison comparison, double cut) {
        long nearest = Math.round(cut * 1000);
        String from = literal(nearest / 1000.0 >= cut ? nearest : nearest + 1);
        String after = literal(nearest / 1000.0 > cut ? nearest : nearest + 1);
        return switch (comparison) {
            case LESS -> time + " < " + from;
            case AT_LEAST -> time + " >= " + from;
            case AT_MOST -> time + " < " + after;
            case GREATER -> time + " >= " + after;
            case EQUAL -> "%1$s >= %2$s AND %1$s < %3$s".formatted(time, from, after);
            case UNEQUAL -> "(%1$s < %2$s OR %1$s >= %3$s)".formatted(time, from, after);
        };
    }

    private String literal(long millis) {
        String full = TIME.format(Dates.time(millis / 1000.0));
        // As text, the shortest spelling of a time sorts before all its other spellings.
        return dialect.hasDates()
                ? dialect.time("'" + full + "'")
                : "'" + full.replaceFirst("( 00:00)?(:00)?\\.000$|0+$", "") + "'";
    }
}
