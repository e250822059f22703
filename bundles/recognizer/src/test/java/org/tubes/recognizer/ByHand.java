package org.tubes.recognizer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reader who has only the printed model, and can tell whether a case meets an item. */
final class ByHand {
    private final Predicate<String> met;
    private final Map<String, Integer> totals = new HashMap<>();
    private final Set<String> said = new HashSet<>();
    private final List<String> classes;

    private ByHand(List<String> classes, Predicate<String> met) {
        this.classes = classes;
        this.met = met;
    }

    /** The answer, or the empty text for a refusal. */
    static String apply(String printed, List<String> classes, Predicate<String> met) {
        return new ByHand(classes, met).read(printed);
    }

    private String read(String printed) {
        for (String paragraph : printed.split("\n\n")) {
            if (paragraph.startsWith("Tube ")) {
                tube(paragraph.lines().map(String::strip).toList());
            } else if (paragraph.startsWith("Tubes ")) {
                grid(paragraph
                        .lines()
                        .skip(1)
                        .map(line -> line.strip().split("  +"))
                        .toList());
            }
        }
        String flat = printed.replaceAll("\\s+", " ");
        List<String> constant = find("Every row gets the answer (\\w+)", flat);
        List<String> otherwise = find("Otherwise answer (\\w+)", flat);
        if (!constant.isEmpty() || (!otherwise.isEmpty() && said.isEmpty())) {
            return (constant.isEmpty() ? otherwise : constant).get(0);
        }
        if (!flat.contains("The most points wins")) {
            return said.size() == 1 ? said.iterator().next() : "";
        }
        int alone = totals.values().stream().mapToInt(Integer::intValue).sum();
        find("Start with these points: ([^.]*)", flat).forEach(start -> add(start, totals));
        List<String> order = List.of(
                find("a tie goes to (?:the first of )?([^.]*)", flat).get(0).split(", "));
        List<String> best = best(totals);
        String winner = order.stream().filter(best::contains).findFirst().orElse(best.get(0));
        int lead = classes.stream()
                .filter(other -> !other.equals(winner))
                .mapToInt(other -> totals.getOrDefault(winner, 0) - totals.getOrDefault(other, 0))
                .min()
                .orElseThrow();
        List<String> needed = find(winner + " needs a lead of at least (\\d+)", flat);
        boolean refused = flat.contains(winner + " never answered")
                || (!needed.isEmpty() && lead < Integer.parseInt(needed.get(0)));
        String answer = refused ? "" : winner;
        for (String shortcut : find("In short, add up the tubes alone: ([^.]*)", flat)) {
            assertEquals(answer, byThreshold(shortcut, alone), printed);
        }
        return answer;
    }

    private static String byThreshold(String shortcut, int sum) {
        for (String part : shortcut.split(", ")) {
            String[] words = part.split(" ");
            if (part.contains(" or more ")
                    ? sum >= Integer.parseInt(words[0])
                    : part.contains(" or less ") && sum <= Integer.parseInt(words[0])) {
                return words[4];
            }
        }
        return shortcut.endsWith("the rest is refused") ? "" : "not covered";
    }

    private void grid(List<String[]> rows) {
        for (String[] row : rows.subList(1, rows.size())) {
            for (int column = 2; column < row.length && met.test(row[1].substring(4)); column++) {
                add(row[column].replace(".", "0") + " for " + rows.get(0)[column], totals);
            }
        }
    }

    private void tube(List<String> lines) {
        List<String> items =
                lines.stream().filter(line -> line.startsWith("[ ] ")).toList();
        long count = items.stream().filter(item -> met.test(item.substring(4))).count();
        String heading = lines.get(0).replaceFirst("Tube \\d+ +", "");
        List<String[]> table = lines.stream()
                .filter(line -> line.contains("   "))
                .map(line -> line.split("   +"))
                .toList();
        if (heading.startsWith("Count how many")) {
            for (String[] step : table) {
                List<String> span = find("(\\d+)", step[0]);
                if (count >= Integer.parseInt(span.get(0)) && count <= Integer.parseInt(span.get(span.size() - 1))) {
                    add(step[1], totals);
                }
            }
        } else if (heading.contains(", for each of these")) {
            long free = find("beyond the first( \\d+|)", heading).stream()
                    .mapToLong(n -> n.isEmpty() ? 1 : Long.parseLong(n.strip()))
                    .sum();
            long most = find("at most (\\d+) times", heading).stream()
                    .mapToLong(Long::parseLong)
                    .findFirst()
                    .orElse(count);
            for (long time = 0; time < Math.min(count - free, most); time++) {
                add(heading.replaceFirst(", for each.*", ""), totals);
            }
        } else if (count >= needed(heading, items.size())) {
            said.addAll(find("^(?:Says|Answer) (\\w+)", heading));
            add(heading.replaceFirst(" if.*", ""), totals);
            if (heading.startsWith("Weigh")) {
                Map<String, Integer> sums = new HashMap<>();
                table.stream()
                        .filter(term -> term[0].equals("always") || met.test(term[0]))
                        .forEach(term -> add(term[1], sums));
                said.addAll(best(sums).size() == 1 ? best(sums) : List.of());
            }
        }
    }

    private static int needed(String heading, int items) {
        if (heading.contains("for every row")) {
            return 0;
        }
        List<String> least = find("at least (\\d+)", heading);
        if (!least.isEmpty()) {
            return Integer.parseInt(least.get(0));
        }
        return heading.matches(".* if (any|either) .*") ? 1 : items;
    }

    private void add(String phrase, Map<String, Integer> sums) {
        int points = 0;
        for (String word : phrase.split("[ ,]+")) {
            if (word.matches("[-+]?\\d+")) {
                points = Integer.parseInt(word);
            } else if (classes.contains(word)) {
                sums.merge(word, points, Integer::sum);
            }
        }
    }

    private List<String> best(Map<String, Integer> sums) {
        int most = Collections.max(
                classes.stream().map(c -> sums.getOrDefault(c, 0)).toList());
        return classes.stream().filter(c -> sums.getOrDefault(c, 0) == most).toList();
    }

    private static List<String> find(String pattern, String text) {
        List<String> found = new ArrayList<>();
        for (Matcher matcher = Pattern.compile(pattern).matcher(text); matcher.find(); ) {
            found.add(matcher.group(1));
        }
        return found;
    }
}
