package org.tubes.export.html;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tubes.api.figures.Confusion;
import org.tubes.api.figures.Estimate;
import org.tubes.api.figures.Figures;
import org.tubes.evaluation.Percent;
import org.tubes.model.Guarantee;
import org.tubes.recognizer.wording.Words;

/**
 * A rate with its interval against a share, in the coordinates of {@code chart.mustache}.
 *
 * @param guides dashed lines to judge the points by
 * @param band the outline of the intervals along {@code line}; where it is empty, each point has a whisker
 */
record Chart(
        String title,
        String caption,
        String across,
        String up,
        List<Tick> columns,
        List<Tick> rows,
        List<Guide> guides,
        String line,
        String band,
        List<Dot> dots) {
    private static final double LEFT = 52;
    private static final double WIDTH = 330;
    private static final double BOTTOM = 222;
    private static final double HEIGHT = 210;
    private static final int TICKS = 5;
    private static final double[] TOPS = {0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.5, 0.75, 1};

    record Tick(String at, String text) {}

    /** A line across the whole chart, with a name at {@code nameAt} on its left. */
    record Guide(String from, String to, String nameAt, String name) {}

    record Dot(String x, String y, String low, String high, String radius, boolean chosen, String description) {}

    static Chart calibration(Figures.Scores scores) {
        long most = scores.calibration().stream()
                .mapToLong(bin -> bin.rows())
                .max()
                .orElse(1);
        List<Dot> dots = scores.calibration().stream()
                .map(bin -> dot(
                        bin.predicted(),
                        bin.observed(),
                        1,
                        2 + 7 * Math.sqrt((double) bin.rows() / most),
                        false,
                        Percent.of(bin.predicted()) + " expected, "
                                + Percent.of(bin.observed().value()) + " found in "
                                + Words.count(bin.rows(), "row")))
                .toList();
        return new Chart(
                "Calibration",
                "Rows are grouped by the model's probability "
                        + scores.calibrationOf().map(name -> "of " + name).orElse("for its leading class")
                        + ", and larger points stand for more rows. On the dashed line, probabilities mean what they say.",
                "Probability given",
                "Share that came true",
                ticks(1, true),
                ticks(1, false),
                List.of(new Guide(y(0, 1), y(1, 1), "0", "")),
                "",
                "",
                dots);
    }

    /** The model as it stands and, for a scorecard, what refusing each size of lead would do. */
    static Chart tradeOff(Figures figures, Optional<Guarantee> guarantee) {
        Confusion confusion = figures.confusion();
        List<Figures.Lead> cutoffs =
                figures.scores().map(Figures.Scores::tradeOff).orElse(List.of());
        double worst = Math.max(
                guarantee.map(Guarantee::maxError).orElse(0.0),
                confusion.answered() == 0 ? 0 : confusion.error().high());
        for (Figures.Lead cutoff : cutoffs) {
            worst = Math.max(worst, cutoff.error().value());
        }
        double top = top(worst * 1.1);
        List<Dot> dots = new ArrayList<>();
        for (Figures.Lead cutoff : cutoffs) {
            String name = "With a lead of at least " + cutoff.minLead();
            dots.add(trade(name, cutoff.shareAnswered(), cutoff.error(), top, false));
        }
        String line = line(dots, Dot::y);
        List<Dot> back = new ArrayList<>(dots);
        Collections.reverse(back);
        String band = dots.isEmpty() ? "" : line(dots, Dot::high) + " " + line(back, Dot::low);
        if (confusion.answered() > 0) {
            dots.add(trade("This model", confusion.shareAnswered().value(), confusion.error(), top, true));
        }
        List<Guide> guides = guarantee.filter(given -> !given.voided()).map(Guarantee::maxError).stream()
                .map(bound -> new Guide(
                        y(bound, top), y(bound, top), y(bound + top / 40, top), "bound of " + Words.percent(bound)))
                .toList();
        return new Chart(
                "Error against share answered",
                (cutoffs.isEmpty()
                                ? "This method gives no probabilities, so it has one point and no calibration."
                                : "Each point answers only where the winner leads by some number of points.")
                        + (confusion.answered() > 0 ? " The large point is the model as it stands." : ""),
                "Share of rows answered",
                "Error among answers",
                ticks(1, true),
                ticks(top, false),
                guides,
                line,
                band,
                dots);
    }

    /** A length or coordinate. */
    static String place(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    private static Dot trade(String name, double answered, Estimate error, double top, boolean chosen) {
        String description =
                name + ": " + Percent.of(answered) + " answered, " + Percent.of(error.value()) + " wrong";
        return dot(answered, error, top, chosen ? 5.5 : 2.5, chosen, description);
    }

    private static Dot dot(double share, Estimate rate, double top, double radius, boolean chosen, String description) {
        return new Dot(
                x(share),
                y(rate.value(), top),
                y(rate.low(), top),
                y(rate.high(), top),
                place(radius),
                chosen,
                description);
    }

    private static double top(double needed) {
        for (double top : TOPS) {
            if (top >= needed) {
                return top;
            }
        }
        return 1;
    }

    private static List<Tick> ticks(double top, boolean across) {
        return IntStream.rangeClosed(0, TICKS)
                .mapToDouble(i -> Math.round(1e6 * top * i / TICKS) / 1e6)
                .mapToObj(value -> new Tick(across ? x(value) : y(value, top), Words.percent(value)))
                .toList();
    }

    private static String line(List<Dot> dots, Function<Dot, String> height) {
        return dots.stream().map(dot -> dot.x() + "," + height.apply(dot)).collect(Collectors.joining(" "));
    }

    private static String x(double share) {
        return place(LEFT + WIDTH * share);
    }

    private static String y(double value, double top) {
        return place(BOTTOM - HEIGHT * Math.min(1, value / top));
    }
}
