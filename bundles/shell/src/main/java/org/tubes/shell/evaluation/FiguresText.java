package org.tubes.shell.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tubes.evaluation.Confusion;
import org.tubes.evaluation.Figures;
import org.tubes.evaluation.Percent;
import org.tubes.evaluation.Rate;
import org.tubes.model.Verdict;
import org.tubes.support.Text;
import org.tubes.support.TextTable;

/** Figures for people. Every part but {@link #main} starts with a blank line, or is empty. */
record FiguresText(Figures figures, int repeats) {
    private static final List<Double> SHARES_SHOWN =
            List.of(0.25, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999, 1.0);

    String main() {
        Confusion confusion = figures.confusion();
        TextTable summary = new TextTable().right(2);
        line(summary, "Right", confusion.accuracy());
        if (confusion.answered() < confusion.rows()) {
            line(summary, "Answered", confusion.shareAnswered());
            line(summary, "Wrong among answers", confusion.error());
        }
        figures.scores().ifPresent(scores -> {
            summary.row("Log loss", Formats.fixed(scores.logLoss(), 3));
            summary.row("AUC", Formats.fixed(scores.meanAuc().orElse(Double.NaN), 3));
        });
        return summary + refusals() + "\n" + matrix(confusion) + "\n" + classes(confusion) + "In brackets: "
                + Formats.exactPercent(Rate.CONFIDENCE) + " intervals."
                + (confusion.answered() < confusion.rows() ? " A refusal counts against sensitivity only.\n" : "\n");
    }

    String tradeOff() {
        List<Figures.Cutoff> cutoffs =
                figures.scores().map(Figures.Scores::tradeOff).orElse(List.of());
        if (cutoffs.size() < 2) {
            return "";
        }
        TextTable table = Formats.table(0, "lead in points", "answered", "wrong among answers");
        SHARES_SHOWN.stream()
                .flatMap(share -> cutoffs.stream()
                        .filter(c -> c.answered().value() >= share)
                        .limit(1))
                .distinct()
                .forEach(cutoff -> table.row(
                        cutoff.minLead() + " or more",
                        Percent.of(cutoff.answered().value()),
                        rate(cutoff.error())));
        return "\nIf only rows whose winner leads by enough were answered:\n" + table;
    }

    String subgroups(String column) {
        TextTable totals = Formats.table(1, column, "rows", "right", "answered");
        TextTable rates =
                Formats.table(2, column, "class", "rows", "refused", "sensitivity", "specificity", "precision");
        figures.subgroups().forEach((value, confusion) -> {
            String name = value.isEmpty() ? "(missing)" : value;
            totals.row(name, confusion.rows() / repeats, rate(confusion.accuracy()), rate(confusion.shareAnswered()));
            for (int c = 0; c < confusion.classes().size(); c++) {
                rates.row(
                        name,
                        confusion.classes().get(c),
                        confusion.rows(c) / repeats,
                        Percent.of(new Rate(confusion.refused(c), confusion.rows(c)).value()),
                        rate(confusion.sensitivity(c)),
                        rate(confusion.specificity(c)),
                        rate(confusion.precision(c)));
            }
        });
        return "\nBy " + Text.safe(column) + ":\n" + totals + "\n" + rates;
    }

    private void line(TextTable table, String name, Rate rate) {
        table.row(name, rate(rate), rate.hits() + " of " + rate.of());
    }

    private String rate(Rate rate) {
        return Formats.withInterval(rate, repeats);
    }

    private String refusals() {
        return figures.refusals().isEmpty()
                ? ""
                : figures.refusals().entrySet().stream()
                        .map(refused -> refused.getValue() + " " + because(refused.getKey()))
                        .collect(Collectors.joining(", ", "Refused: ", ".\n"));
    }

    private static String because(Verdict.Cause cause) {
        return switch (cause) {
            case GAP -> "a gap where training had none";
            case NO_TUBE -> "in no tube";
            case TUBES_DISAGREE -> "where tubes disagree";
            case UNDECIDED -> "where phi is 0";
            case UNCERTAIN -> "outside the guarantee";
        };
    }

    private static TextTable matrix(Confusion confusion) {
        List<String> header = new ArrayList<>(List.of("truth \\ answer"));
        header.addAll(confusion.classes());
        header.add("(refused)");
        TextTable table = Formats.table(1, header.toArray(String[]::new));
        for (int truth = 0; truth < confusion.classes().size(); truth++) {
            List<Object> cells = new ArrayList<>(List.of(confusion.classes().get(truth)));
            for (int answer = 0; answer < confusion.classes().size(); answer++) {
                cells.add(confusion.count(truth, answer));
            }
            cells.add(confusion.refused(truth));
            table.row(cells);
        }
        return table;
    }

    private TextTable classes(Confusion confusion) {
        TextTable table = Formats.table(1, "class", "rows", "sensitivity", "specificity", "precision");
        for (int c = 0; c < confusion.classes().size(); c++) {
            table.row(
                    confusion.classes().get(c),
                    confusion.rows(c) / repeats,
                    rate(confusion.sensitivity(c)),
                    rate(confusion.specificity(c)),
                    rate(confusion.precision(c)));
        }
        return table;
    }
}
