package org.tubes.recognizer.wording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.support.TextTable;

/** A run of one-item tubes as a plain text table. */
final class GridText {
    /** Past this, a column for each class gives way to the points in words. */
    private static final int WIDEST_CLASS_COLUMNS = 72;

    private final List<ScoredTube> tubes;
    private final List<List<String>> lines = new ArrayList<>();
    private final TextTable text = new TextTable();

    private GridText(List<ScoredTube> tubes) {
        this.tubes = tubes;
        IntStream.rangeClosed(0, tubes.size()).forEach(line -> lines.add(new ArrayList<>()));
    }

    static List<String> lines(Model model, Card.Grid grid) {
        List<String> classes = model.classes();
        GridText table = new GridText(((Scorecard) model.decision()).rules().subList(grid.from(), grid.to()));
        table.column(
                "tube",
                true,
                IntStream.range(grid.from(), grid.to())
                        .mapToObj(t -> Integer.toString(t + 1))
                        .toList());
        table.column(
                "item", false, table.each(tube -> "[ ] " + tube.items().get(0).text()));
        List<Integer> scored = IntStream.range(0, classes.size())
                .filter(c -> table.tubes.stream().anyMatch(tube -> tube.points(1, c) != 0))
                .boxed()
                .toList();
        boolean fits = scored.stream()
                        .mapToInt(c -> Math.max(3, classes.get(c).length()) + 2)
                        .sum()
                <= WIDEST_CLASS_COLUMNS;
        for (int c : fits ? scored : List.<Integer>of()) {
            table.column(classes.get(c), true, table.each(tube -> signed(tube.points(1, c))));
        }
        if (table.tubes.stream().anyMatch(tube -> !tube.held().isEmpty())) {
            table.column("training rows", false, table.each(tube -> held(tube.held(), classes)));
        }
        if (!fits) {
            table.column(
                    "points",
                    false,
                    table.each(tube -> Words.points(tube.steps().get(0).points(), classes)));
        }
        table.lines.forEach(table.text::row);
        return table.text.toString().lines().toList();
    }

    private static String signed(int points) {
        return points == 0 ? "." : (points > 0 ? "+" : "") + points;
    }

    private static String held(List<Long> held, List<String> classes) {
        if (Words.sum(held) == 0) {
            return held.isEmpty() ? "not counted" : "0";
        }
        long most = Collections.max(held);
        return Words.number(Words.sum(held)) + " (" + Words.number(most) + Words.ofClass(classes)
                + classes.get(held.indexOf(most)) + ")";
    }

    private List<String> each(Function<ScoredTube, String> cell) {
        return tubes.stream().map(cell).toList();
    }

    private void column(String header, boolean right, List<String> body) {
        if (right) {
            text.right(lines.get(0).size());
        }
        lines.get(0).add(header);
        for (int line = 0; line < body.size(); line++) {
            lines.get(line + 1).add(body.get(line));
        }
    }
}
