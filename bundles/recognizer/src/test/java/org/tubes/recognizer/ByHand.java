package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A reader who has only the printed model and one case, whose cells are numbers, texts or null. */
final class ByHand {
    private static final Pattern FIGURES = Pattern.compile("(.*?\\S) {2,}(-?\\d+)(?: +[\\d,]+ +\\S+)?");

    private final Map<String, Integer> totals = new HashMap<>();
    private final Set<String> said = new HashSet<>();
    private final List<String> classes;
    private final String flat;
    private final CaseInHand cells;
    private final Set<String> tabledGaps = new HashSet<>();
    private int score;

    /** A line of points as it was before it was wrapped; {@code points} is null for a heading or an item. */
    private record Line(int indent, String text, Integer points) {}

    ByHand(String printed, List<String> classes, Map<String, ?> row) {
        this.classes = classes;
        flat = printed.replaceAll("\\s+", " ");
        cells = new CaseInHand(flat, row);
        for (String paragraph : printed.split("\n\n(?=\\S)|\n\n(?= +points)")) {
            if (paragraph.matches("(?s)Tube \\d+ .*")) {
                tube(paragraph.lines().map(String::strip).toList());
            }
        }
        find("(?s)\n\n( +points.*?)\n\n(?:Score  |The class with)", printed).forEach(text -> add(lines(text)));
        find("Start with (-?\\d+)", flat).forEach(start -> score += Integer.parseInt(start));
    }

    int score() {
        return score;
    }

    boolean refusedForAGap() {
        Set<String> gaps = cells.gaps();
        for (String when : find("Give no answer if (.*?)\\.(?: |$)", flat)) {
            if (when.contains("no line says")) {
                return !tabledGaps.containsAll(gaps);
            }
            List<String> named =
                    List.of(when.replaceAll("^.*other than | is missing$", "").split(", | or "));
            return when.equals("any value is missing")
                    ? !gaps.isEmpty()
                    : when.contains("other than") ? !named.containsAll(gaps) : !Collections.disjoint(named, gaps);
        }
        return false;
    }

    /** The answer, or the empty text for a refusal. */
    String answer() {
        if (refusedForAGap()) {
            return "";
        }
        for (String constant :
                find("(?:Every row gets the answer|every answer is) (?:class )?(\\S+)\\.(?: |$)", flat)) {
            return constant;
        }
        if (flat.contains("most points wins")) {
            return winner();
        }
        for (String name : classes) {
            for (String bound : find(" " + Pattern.quote(name) + " at a score of (-?\\d+ or \\w+)", flat)) {
                int limit = Integer.parseInt(bound.split(" ")[0]);
                if (bound.endsWith("more") ? score >= limit : score <= limit) {
                    return name;
                }
            }
        }
        List<String> otherwise =
                find("(?:Otherwise answer|or more, and) (?:class )?(\\S+?)(?: below that)?\\.(?: |$)", flat);
        return said.size() == 1
                ? said.iterator().next()
                : said.isEmpty() && !otherwise.isEmpty() ? otherwise.get(0) : "";
    }

    private String winner() {
        String winner = best(totals).get(0);
        int lead = classes.stream()
                .filter(other -> !other.equals(winner))
                .mapToInt(other -> totals.get(winner) - totals.get(other))
                .min()
                .orElseThrow();
        List<String> needed = find(winner + " needs a lead of at least (\\d+)", flat);
        boolean refused = flat.contains(winner + " never answered")
                || (!needed.isEmpty() && lead < Integer.parseInt(needed.get(0)));
        return refused ? "" : winner;
    }

    /** The left column and then the right, with what was wrapped joined again. */
    private List<Line> lines(String text) {
        List<String> rows = text.lines().toList();
        int gutter = rows.get(0).indexOf(" | ");
        List<String> body = rows.subList(1, rows.size());
        Stream<String> inOrder = gutter < 0
                ? body.stream()
                : Stream.concat(
                        body.stream().map(row -> row.substring(0, gutter).stripTrailing()),
                        body.stream().map(row -> row.substring(Math.min(row.length(), gutter + 3))));
        List<Line> lines = new ArrayList<>();
        for (String row : inOrder.filter(row -> !row.isBlank()).toList()) {
            Matcher figures = FIGURES.matcher(row.strip());
            Line line = new Line(
                    row.length() - row.stripLeading().length(),
                    figures.matches() ? figures.group(1) : row.strip(),
                    figures.matches() ? Integer.valueOf(figures.group(2)) : null);
            Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
            boolean unfinished = last != null
                    && last.points() == null
                    && (last.indent() > 0 || last.text().startsWith("Tube "));
            if (unfinished && line.indent() > last.indent() && !line.text().startsWith("[ ]")) {
                lines.set(lines.size() - 1, new Line(last.indent(), last.text() + " " + line.text(), line.points()));
            } else {
                lines.add(line);
            }
        }
        return lines;
    }

    private void add(List<Line> lines) {
        boolean two = classes.size() == 2;
        String heading = "";
        List<String> table = List.of();
        long met = 0;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            String text = line.text();
            boolean fits = false;
            if (text.matches("Tube \\d+: .*")) {
                List<String> items = lines.stream()
                        .skip(i + 1)
                        .map(Line::text)
                        .takeWhile(item -> item.startsWith("[ ] "))
                        .toList();
                met = items.stream()
                        .filter(item -> cells.meets(item.substring(4)))
                        .count();
                fits = line.points() != null && met >= needed(text, items.size());
            } else if (line.indent() == 0) {
                heading = text.replaceFirst("^class ", "");
                table = lines.stream()
                        .skip(i + 1)
                        .takeWhile(next -> two && next.indent() > 0)
                        .map(Line::text)
                        .toList();
            } else if (text.matches("\\d[\\d orto]* met")) {
                List<String> span = find("(\\d+)", text);
                fits = met >= Integer.parseInt(span.get(0)) && met <= Integer.parseInt(span.get(span.size() - 1));
            } else if (line.points() != null) {
                String[] sides = two ? new String[] {heading, text} : text.split(": ", 2);
                fits = sides.length == 1 || cells.fallsOn(sides[0], sides[1], table);
                if (two && text.endsWith("missing")) {
                    tabledGaps.add(heading);
                }
            }
            if (fits) {
                score += line.points();
                totals.merge(heading, line.points(), Integer::sum);
            }
        }
    }

    private void tube(List<String> lines) {
        List<String> items =
                lines.stream().filter(line -> line.startsWith("[ ] ")).toList();
        long count =
                items.stream().filter(item -> cells.meets(item.substring(4))).count();
        String heading = lines.get(0).replaceFirst("Tube \\d+ +", "");
        if (count < needed(heading, items.size())) {
            return;
        }
        said.addAll(find("^(?:Says|Answer) (\\w+)", heading));
        if (heading.startsWith("Weigh")) {
            Map<String, Integer> sums = new HashMap<>();
            lines.stream()
                    .skip(1)
                    .filter(line -> line.contains("   "))
                    .map(line -> line.split("   +"))
                    .filter(term -> term[0].equals("always") || cells.meets(term[0]))
                    .forEach(term -> add(term[1], sums));
            said.addAll(best(sums).size() == 1 ? best(sums) : List.of());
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
        return heading.matches(".* (any|either) of .*") ? 1 : items;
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

    static List<String> find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
