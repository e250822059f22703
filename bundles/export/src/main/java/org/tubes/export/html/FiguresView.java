package org.tubes.export.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tubes.api.figures.Confusion;
import org.tubes.api.figures.Estimate;
import org.tubes.api.figures.Figures;
import org.tubes.evaluation.Percent;
import org.tubes.model.Guarantee;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.recognizer.wording.Words;

/**
 * The figures on a labelled file.
 *
 * @param answers the headings of the confusion matrix; empty if it is too large to show
 */
record FiguresView(
        String file,
        String rows,
        String confidence,
        List<String> cautions,
        List<Tile> tiles,
        List<String> answers,
        List<Truth> classes,
        List<Chart> charts) {
    private static final int LARGEST_MATRIX = 40;
    private static final int NARROW_MATRIX = 5;

    record Tile(String name, String value, String detail) {}

    /** A row of the confusion matrix, with the rates of its class. */
    record Truth(String name, String rows, List<Cell> cells, List<Figure> rates) {}

    /** {@code depth} is how strongly to shade it, from its share of the row. */
    record Cell(String count, String kind, String depth) {}

    record Figure(String value, String interval) {
        static Figure of(Estimate rate) {
            return Double.isNaN(rate.value())
                    ? new Figure("–", "")
                    : new Figure(
                            Percent.of(rate.value()),
                            Percent.of(rate.low()).replace("%", "") + "–" + Percent.of(rate.high()));
        }
    }

    boolean matrix() {
        return !answers.isEmpty();
    }

    boolean wide() {
        return classes.size() > NARROW_MATRIX;
    }

    static FiguresView of(Model model, Measured measured) {
        Figures figures = measured.figures();
        Confusion confusion = figures.confusion();
        List<String> answers = new ArrayList<>();
        if (confusion.classes().size() <= LARGEST_MATRIX) {
            answers.addAll(model.classes());
            if (confusion.answered() < confusion.rows()) {
                answers.add("(refused)");
            }
        }
        List<Chart> charts = new ArrayList<>();
        figures.scores().ifPresent(scores -> charts.add(Chart.calibration(scores)));
        charts.add(Chart.tradeOff(figures, guarantee(model)));
        return new FiguresView(
                measured.name(),
                Words.count(confusion.rows(), "labelled row"),
                Words.percent(Estimate.CONFIDENCE),
                cautions(model, figures),
                tiles(figures),
                answers,
                IntStream.range(0, confusion.classes().size())
                        .mapToObj(c -> truth(confusion, c, model.classes().size(), answers.size()))
                        .toList(),
                charts);
    }

    private static Optional<Guarantee> guarantee(Model model) {
        return model.decision() instanceof Scorecard card ? card.findGuarantee() : Optional.empty();
    }

    private static List<String> cautions(Model model, Figures figures) {
        Confusion confusion = figures.confusion();
        List<String> cautions = new ArrayList<>();
        if (figures.likeTraining()) {
            cautions.add("This file has the same counts as the training rows. If these are those rows, the"
                    + " figures below are training figures, which flatter the model.");
        }
        int unknown = confusion.classes().size() - model.classes().size();
        if (unknown > 0) {
            cautions.add("The file has " + Words.count(unknown, "label") + " that the model never answers.");
        }
        if (figures.unlabelled() > 0) {
            cautions.add("Left out for lack of a label: " + Words.count(figures.unlabelled(), "row") + ".");
        }
        return cautions;
    }

    private static List<Tile> tiles(Figures figures) {
        Confusion confusion = figures.confusion();
        List<Tile> tiles = new ArrayList<>(List.of(
                tile("Right, of all rows", confusion.accuracy()),
                new Tile(
                        "Answered",
                        Percent.of(confusion.shareAnswered().value()),
                        Words.count(confusion.rows() - confusion.answered(), "row") + " refused"),
                tile("Wrong, of answers", confusion.error())));
        figures.scores()
                .ifPresent(scores -> Optional.of(scores.auc()).filter(Double::isFinite)
                        .ifPresent(auc -> tiles.add(new Tile(
                                confusion.classes().size() > 2 ? "Mean area under ROC" : "Area under ROC",
                                String.format(Locale.ROOT, "%.3f", auc),
                                String.format(Locale.ROOT, "log loss %.3f", scores.logLoss())))));
        return tiles;
    }

    private static Tile tile(String name, Estimate rate) {
        Figure figure = Figure.of(rate);
        return new Tile(name, figure.value(), figure.interval());
    }

    private static Truth truth(Confusion confusion, int truth, int classes, int columns) {
        List<Cell> cells = new ArrayList<>();
        Confusion.OfClass own = List.copyOf(confusion.classes().values()).get(truth);
        for (int answer = 0; answer < columns; answer++) {
            long count = answer < classes ? List.copyOf(own.answers().values()).get(answer) : own.refused();
            String kind = count == 0 ? "none" : answer >= classes ? "refused" : answer == truth ? "right" : "wrong";
            // The square root keeps a rare mistake visible.
            double depth = count == 0 ? 0 : 100 * Math.sqrt((double) count / own.rows());
            cells.add(new Cell(Words.number(count), kind, Chart.place(depth)));
        }
        return new Truth(
                List.copyOf(confusion.classes().keySet()).get(truth),
                Words.number(own.rows()),
                cells,
                List.of(
                        Figure.of(own.sensitivity()),
                        Figure.of(own.specificity()),
                        Figure.of(own.precision())));
    }
}
