package org.tubes.recognizer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tubes.model.Numbers;

/** One case, set against the words of a printed card's lines and items, under the rules that the card states. */
record CaseInHand(String card, Map<String, ?> row) {
    private static final String NUMBER = "-?\\d+(?:\\.\\d+)?";

    /** The columns that have no value. The case holds only those that the card reads. */
    Set<String> gaps() {
        return row.keySet().stream().filter(column -> row.get(column) == null).collect(Collectors.toSet());
    }

    boolean meets(String item) {
        Matcher parts = Pattern.compile("(.+?) (is|[<>]=?|!?=) (.+)").matcher(item);
        assertTrue(parts.matches(), item);
        Object cell = row.get(parts.group(1));
        String operator = parts.group(2);
        if (operator.equals("is")) {
            return (cell == null) == parts.group(3).equals("missing");
        }
        if (cell == null) {
            return ByHand.find("most training rows met: (.*?)\\.(?: |$)", card).stream()
                    .anyMatch(usual -> List.of(usual.split("; ")).contains(item));
        }
        if (cell instanceof String text) {
            return same(parts.group(1), text, parts.group(3)) == operator.equals("=");
        }
        int order = Double.compare((Double) cell, Double.parseDouble(parts.group(3)));
        boolean holds = operator.equals("!=") ? order != 0 : operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
        return holds && (operator.equals("=") || !isCode(parts.group(1), (Double) cell));
    }

    private boolean isCode(String column, double value) {
        return ByHand.find("only where they are named: (.*?)\\.(?: |$)", card).stream()
                .flatMap(all -> Stream.of(all.split("; ")))
                .map(part -> part.split(" in ", 2))
                .anyMatch(part -> List.of(part[1].split(", | and ")).contains(column)
                        && numbers(part[0]).contains(value));
    }

    private boolean same(String column, String cell, String value) {
        boolean exact = ByHand.find("Letter case matters in (.*?)\\.(?: |$)", card).stream()
                .anyMatch(columns -> List.of(columns.split(", | and ")).contains(column));
        return exact ? cell.strip().equals(value) : cell.strip().equalsIgnoreCase(value);
    }

    /** {@code table} has all the lines of the column that are printed together. */
    boolean fallsOn(String column, String printed, List<String> table) {
        Object cell = row.get(column);
        String line = printed.replaceFirst(" \\(such as .*", "");
        List<String> parts = List.of(line.split(", or "));
        if (cell == null) {
            return parts.contains("missing");
        }
        if (cell instanceof String text) {
            boolean named = names(column, text, line);
            if (parts.contains("any other")) {
                return named || table.stream().noneMatch(other -> names(column, text, other));
            }
            return parts.contains("any value") || named != line.contains("any but ");
        }
        double value = (Double) cell;
        String code = "code " + Numbers.text(value);
        if (isCode(column, value)
                || table.stream()
                        .anyMatch(other -> List.of(other.split(", or ")).contains(code))) {
            return parts.contains(code);
        }
        return parts.stream().anyMatch(part -> inRange(value, part));
    }

    private boolean names(String column, String cell, String line) {
        return Stream.of(line.replaceFirst("any but ", "").split(", (or )?"))
                .anyMatch(value -> same(column, cell, value));
    }

    private static boolean inRange(double value, String range) {
        List<Double> ends = numbers(range);
        double first = ends.isEmpty() ? 0 : ends.get(0);
        double last = ends.isEmpty() ? 0 : ends.get(ends.size() - 1);
        return switch (range.replaceAll(NUMBER, "#")) {
            case "present", "present and no code" -> true;
            case "missing", "code #" -> false;
            case "under #" -> value < last;
            case "# or less" -> value <= last;
            case "over #" -> value > first;
            case "# or more" -> value >= first;
            case "exactly #", "# up to #" -> value >= first && value <= last;
            case "# to under #" -> value >= first && value < last;
            case "over #, under #" -> value > first && value < last;
            case "over #, up to #" -> value > first && value <= last;
            case "#", "# or #", "# to #" -> value >= first && value < last + 1;
            default -> throw new AssertionError("cannot read '" + range + "'");
        };
    }

    private static List<Double> numbers(String text) {
        return ByHand.find("(" + NUMBER + ")", text).stream()
                .map(Double::valueOf)
                .toList();
    }
}
