package org.tubes.export.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Condition;
import org.tubes.model.Model;
import org.tubes.model.Rule;
import org.tubes.model.TubeSystem;
import org.tubes.recognizer.wording.Card;

/**
 * The model's {@link Card} with what a page adds to it: boxes to tick, colours and plots.
 *
 * @param dense whether the card is too long to print on one page with its plots
 * @param plotted what the plots count; empty if there are none
 * @param settings the options and strategies that training used
 */
record CardView(
        Card words, List<Part> parts, boolean dense, String plotted, List<Swatch> legend, List<Card.Line> settings) {
    // What a printed Letter page holds, roughly: lines, and characters across it and beside a plot.
    private static final int PAGE_LINES = 52;
    private static final int PAGE_WIDTH = 105;
    private static final int LIST_WIDTH = 65;
    private static final int PLOT_LINES = 6;

    record Swatch(String colour, String name) {}

    /** A box for the condition of this number in {@link Form#conditions}; {@code weights} is for a term of φ. */
    record Box(int condition, String text, String weights) {}

    /** One tube, or a table of several. */
    record Part(@Nullable TubeView single, @Nullable PointsTable table) {
        int height() {
            return single != null
                    ? single.height()
                    : table == null ? 0 : PLOT_LINES + 3 * table.rows().size() / 2;
        }
    }

    record TubeView(
            int number,
            Card.Entry words,
            String colour,
            List<Box> boxes,
            List<Card.Line> lines,
            List<Box> terms,
            @Nullable TubePlot plot) {
        boolean tabled() {
            return !lines.isEmpty() || !terms.isEmpty();
        }

        boolean lengthy() {
            return boxes.size() > PLOT_LINES + 2;
        }

        int height() {
            int text = wrapped(List.of(words.heading(), words.tableHeading(), words.evidence()), LIST_WIDTH);
            return Math.max(
                    PLOT_LINES,
                    1
                            + text
                            + wrapped(words.items(), LIST_WIDTH)
                            + words.table().size());
        }
    }

    static CardView of(Model model, Optional<Measured> measured) {
        Card card = Card.of(model);
        Map<Condition, Integer> numbers = Form.conditions(model);
        List<? extends Rule> rules = model.decision().rules();
        List<long[][]> counts = training(model);
        String plotted = counts.stream().anyMatch(tube -> tube.length > 0) ? "the training rows" : "";
        if (counts.stream().anyMatch(tube -> tube.length == 0) && measured.isPresent()) {
            counts = measured.get().tubes();
            plotted = "the rows of " + measured.get().name();
        }
        List<TubeView> tubes = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            TubePlot plot =
                    counts.get(i).length == 0 ? null : TubePlot.of(rules.get(i), counts.get(i), model.classes());
            tubes.add(tube(model, i, card.tubes().get(i), numbers, plot));
        }
        List<Part> parts = parts(model, card, tubes);
        int lines = parts.stream().mapToInt(Part::height).sum()
                + card.gates().size()
                + Stream.of(card.warnings(), card.opening(), card.decision(), card.notes())
                        .mapToInt(text -> wrapped(text, PAGE_WIDTH))
                        .sum();
        return new CardView(card, parts, lines > PAGE_LINES, plotted, legend(model.classes()), settings(model));
    }

    private static int wrapped(List<String> paragraphs, int width) {
        return paragraphs.stream()
                .mapToInt(text -> (text.length() + width - 1) / width)
                .sum();
    }

    private static List<Part> parts(Model model, Card card, List<TubeView> tubes) {
        List<Part> parts = new ArrayList<>();
        int done = 0;
        for (Card.Grid grid : card.grids()) {
            tubes.subList(done, grid.from()).forEach(tube -> parts.add(new Part(tube, null)));
            parts.add(new Part(null, PointsTable.of(model, tubes.subList(grid.from(), grid.to()), grid.heading())));
            done = grid.to();
        }
        tubes.subList(done, tubes.size()).forEach(tube -> parts.add(new Part(tube, null)));
        return parts;
    }

    /** A tube changed by hand has no counts. */
    private static List<long[][]> training(Model model) {
        return IntStream.range(0, model.decision().rules().size())
                .mapToObj(tube -> model.provenance().profile(tube).rows().stream()
                        .map(row -> row.stream().mapToLong(Long::longValue).toArray())
                        .toArray(long[][]::new))
                .toList();
    }

    private static TubeView tube(
            Model model, int index, Card.Entry entry, Map<Condition, Integer> numbers, @Nullable TubePlot plot) {
        Rule rule = model.decision().rules().get(index);
        List<Box> boxes = rule.tube().items().stream()
                .map(item -> new Box(numbers.getOrDefault(item, -1), item.text(), ""))
                .toList();
        Map<String, Integer> termNumbers = new HashMap<>();
        if (rule instanceof TubeSystem.Impure impure) {
            impure.phi()
                    .terms()
                    .forEach(term -> termNumbers.put(term.condition().text(), numbers.get(term.condition())));
        }
        List<Card.Line> lines = new ArrayList<>();
        List<Box> terms = new ArrayList<>();
        for (Card.Line line : entry.table()) {
            Integer number = termNumbers.get(line.when());
            if (number == null) {
                lines.add(line);
            } else {
                terms.add(new Box(number, line.when(), line.then()));
            }
        }
        return new TubeView(
                index + 1,
                entry,
                Palette.of(TubePlot.subject(rule), model.classes().size()),
                boxes,
                lines,
                terms,
                plot);
    }

    private static List<Swatch> legend(List<String> classes) {
        if (!Palette.covers(classes.size())) {
            return List.of(new Swatch(Palette.OWN, "the class named"), new Swatch(Palette.OTHERS, "all others"));
        }
        return IntStream.range(0, classes.size())
                .mapToObj(c -> new Swatch(Palette.of(c, classes.size()), classes.get(c)))
                .toList();
    }

    private static List<Card.Line> settings(Model model) {
        List<Card.Line> settings = new ArrayList<>();
        settings.add(new Card.Line("method", model.provenance().method()));
        model.provenance().strategies().forEach((role, name) -> settings.add(new Card.Line(role, name)));
        model.provenance().options().forEach((name, values) -> {
            if (settings.stream().noneMatch(line -> line.when().equals(name))) {
                settings.add(new Card.Line(name, String.join(", ", values)));
            }
        });
        return settings;
    }
}
