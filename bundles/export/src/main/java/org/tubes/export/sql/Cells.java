package org.tubes.export.sql;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tubes.export.Letters;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition;
import org.tubes.model.Dates;
import org.tubes.model.Spelling;

/** The cells that some conditions read, each cleaned once as {@code predict} cleans it, and the conditions on them. */
final class Cells {
    /** What a subquery calls the table. */
    static final String TABLE = "t";

    /** SQLite before 3.46 parses only about thirty nested calls. */
    private static final int REPLACEMENTS_PER_LAYER = 10;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT);

    private final Dialect dialect;
    private final Layers layers;
    private final Map<Reading, String> names = new LinkedHashMap<>();

    /** A column, with its letter case folded or not. */
    private record Reading(String column, boolean folded) {}

    /** Adds the layers that clean the cells. */
    Cells(List<Condition> conditions, Map<String, ColumnType> types, Dialect dialect, Layers layers) {
        this.dialect = dialect;
        this.layers = layers;
        Map<Reading, StringBuilder> alphabets = new LinkedHashMap<>();
        for (Condition condition : conditions) {
            StringBuilder alphabet = alphabets.computeIfAbsent(reading(condition), unseen -> new StringBuilder());
            if (condition instanceof Condition.Category category && !category.exactCase()) {
                alphabet.append(Spelling.key(category.value(), false));
            }
        }
        List<String> blank = new ArrayList<>();
        if (conditions.stream().anyMatch(condition -> types.get(condition.column()) == ColumnType.TEXT)) {
            blank.add(layers.define("blank", dialect.text(Letters.WHITE_SPACE), "Every white space character"));
            layers.close("constants", List.of());
        }
        Map<Reading, List<Integer>> unfolded = new HashMap<>();
        alphabets.forEach((reading, alphabet) -> {
            String cell = (dialect.dropsColumns() ? "" : TABLE + ".") + dialect.identifier(reading.column());
            String sql =
                    switch (Objects.requireNonNull(types.get(reading.column()))) {
                        case NUMBER -> dialect.number(cell);
                        case DATE -> dialect.date(cell);
                        case TEXT -> "NULLIF(" + dialect.trim(dialect.asText(cell), blank.get(0)) + ", '')";
                    };
            if (reading.folded()) {
                List<Integer> variants = new ArrayList<>(Letters.variants(alphabet.toString()));
                sql = fold(sql, variants);
                unfolded.put(reading, variants);
            }
            names.put(reading, layers.define("cell_" + reading.column(), sql, ""));
        });
        layers.close("cells", blank);
        finishFolding(unfolded);
    }

    Collection<String> names() {
        return names.values();
    }

    /** True where the condition is met; else false or NULL. */
    String test(Condition condition) {
        String cell = Objects.requireNonNull(names.get(reading(condition)));
        if (condition instanceof Condition.Category category) {
            String value = Spelling.key(category.value(), category.exactCase());
            return cell + (category.equal() ? " = " : " <> ") + dialect.text(value);
        }
        if (condition instanceof Condition.Cut cut) {
            String symbol = cut.comparison() == Comparison.UNEQUAL
                    ? "<>"
                    : cut.comparison().symbol();
            return cut.date() ? dateTest(cell, cut) : cell + " " + symbol + " " + Sql.number(cut.value());
        }
        return cell + (((Condition.Missing) condition).missing() ? " IS NULL" : " IS NOT NULL");
    }

    private static Reading reading(Condition condition) {
        return new Reading(
                condition.column(), condition instanceof Condition.Category category && !category.exactCase());
    }

    /**
     * Folds letters by a table, since LOWER differs between engines and locales beyond ASCII. The variants that it has
     * dealt with are removed from the list.
     */
    private String fold(String text, List<Integer> variants) {
        if (dialect.translates()) {
            String from = string(variants.stream().mapToInt(Integer::intValue));
            String to = string(variants.stream().mapToInt(Spelling::fold));
            variants.clear();
            return from.isEmpty()
                    ? text
                    : "TRANSLATE(%s, %s, %s)".formatted(text, dialect.text(from), dialect.text(to));
        }
        variants.removeIf(letter -> letter < 0x80);
        List<Integer> now = variants.subList(0, Math.min(variants.size(), REPLACEMENTS_PER_LAYER));
        String folded = text;
        for (int letter : now) {
            folded = "REPLACE(%s, '%c', '%c')".formatted(folded, letter, Spelling.fold(letter));
        }
        now.clear();
        return variants.isEmpty() ? "LOWER(" + folded + ")" : folded;
    }

    private void finishFolding(Map<Reading, List<Integer>> unfolded) {
        while (unfolded.values().stream().anyMatch(variants -> !variants.isEmpty())) {
            List<String> spent = new ArrayList<>();
            names.replaceAll((reading, name) -> {
                List<Integer> variants = unfolded.getOrDefault(reading, List.of());
                if (variants.isEmpty()) {
                    return name;
                }
                spent.add(name);
                return layers.define("cell_" + reading.column(), fold(name, variants), "");
            });
            layers.close("cells", spent);
        }
    }

    /** Dates are read to the millisecond, so a finer one equals the cut until the next millisecond begins. */
    private String dateTest(String cell, Condition.Cut cut) {
        long nearest = Math.round(cut.value() * 1000);
        String from = dateLiteral(nearest / 1000.0 >= cut.value() ? nearest : nearest + 1);
        String after = dateLiteral(nearest / 1000.0 > cut.value() ? nearest : nearest + 1);
        return switch (cut.comparison()) {
            case LESS -> cell + " < " + from;
            case AT_LEAST -> cell + " >= " + from;
            case AT_MOST -> cell + " < " + after;
            case GREATER -> cell + " >= " + after;
            case EQUAL -> "(%1$s >= %2$s AND %1$s < %3$s)".formatted(cell, from, after);
            case UNEQUAL -> "(%1$s < %2$s OR %1$s >= %3$s)".formatted(cell, from, after);
        };
    }

    private String dateLiteral(long millis) {
        String full = TIME.format(Dates.time(millis / 1000.0));
        if (dialect.hasDates()) {
            return dialect.timestampType() + " '" + full.replace(".000", "") + "'";
        }
        // As text, the shortest spelling of a time sorts before all its other spellings.
        return "'" + full.replaceFirst("( 00:00)?(:00)?\\.000$|0+$", "") + "'";
    }

    private static String string(IntStream codePoints) {
        int[] all = codePoints.toArray();
        return new String(all, 0, all.length);
    }
}
