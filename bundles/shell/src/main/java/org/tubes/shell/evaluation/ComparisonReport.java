package org.tubes.shell.evaluation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.tubes.evaluation.PairedTests;
import org.tubes.evaluation.Percent;
import org.tubes.model.Numbers;
import org.tubes.support.Text;
import org.tubes.support.TextTable;

/** A comparison in words or in JSON. */
final class ComparisonReport {
    private final List<String> files;
    private final List<String> names;
    private final Comparison comparison;
    private final List<Comparison.Findings> findings;

    ComparisonReport(List<String> files, List<String> names, Comparison comparison) {
        this.files = files;
        this.names = names;
        this.comparison = comparison;
        findings = comparison.findings();
    }

    String text() {
        TextTable legend = new TextTable();
        for (int v = 0; v < names.size(); v++) {
            legend.row("Variant " + (v + 1), names.get(v).isBlank() ? "(no further options)" : names.get(v));
        }
        TextTable table = Formats.table(
                1, "file", "variant", "right", "answered", "tubes", "conditions", "fit ms", "against 1", "p");
        for (int file = 0; file < files.size(); file++) {
            for (int v = 0; v < names.size(); v++) {
                List<Object> cells = cells(
                        v == 0 ? files.get(file) : "",
                        v,
                        List.of(comparison.trials().get(file)));
                if (v > 0) {
                    Comparison.Findings found = findings.get(v - 1);
                    Comparison.Finding finding = found.files().get(file);
                    cells.add(points(finding.difference()) + " +/- "
                            + Formats.fixed(100 * found.margins().get(file), 2));
                    cells.add(Formats.p(finding.p()));
                }
                table.row(cells);
            }
        }
        for (int v = 0; files.size() > 1 && v < names.size(); v++) {
            List<Object> cells = cells(v == 0 ? "(mean)" : "", v, comparison.trials());
            if (v > 0) {
                cells.add(points(findings.get(v - 1).overall().difference()));
            }
            table.row(cells);
        }
        StringBuilder verdicts = new StringBuilder();
        for (int v = 1; v < names.size(); v++) {
            verdicts.append(Text.safe(verdict(v))).append('\n');
        }
        return legend + "\n" + table + "\n" + verdicts + Text.safe(method()) + "\n";
    }

    void write(JsonGenerator json) throws IOException {
        FiguresJson figures = new FiguresJson(json, comparison.splitting().repeats());
        json.writeStartObject();
        json.writeNumberField("folds", comparison.splitting().folds());
        json.writeNumberField("repeats", comparison.splitting().repeats());
        json.writeNumberField("level", comparison.level());
        json.writeStringField("test", comparison.ranked() ? "wilcoxon" : "corrected-t");
        json.writeArrayFieldStart("variants");
        for (int v = 0; v < names.size(); v++) {
            json.writeStartObject();
            json.writeStringField("options", names.get(v));
            figures.number("accuracy", mean(comparison.trials(), v, ComparisonReport::accuracy));
            if (v > 0) {
                write(json, findings.get(v - 1).overall());
            }
            json.writeArrayFieldStart("files");
            for (int file = 0; file < files.size(); file++) {
                json.writeStartObject();
                json.writeStringField("file", files.get(file));
                figures.brief(comparison.trials().get(file).get(v));
                if (v > 0) {
                    write(json, findings.get(v - 1).files().get(file));
                    figures.number("margin", findings.get(v - 1).margins().get(file));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, Comparison.Finding finding) throws IOException {
        json.writeNumberField("difference", finding.difference());
        json.writeNumberField("p", finding.p());
        json.writeBooleanField("different", finding.different());
    }

    private String verdict(int variant) {
        Comparison.Findings found = findings.get(variant - 1);
        String subject = "Variant " + (variant + 1);
        String p = "p "
                + (found.overall().p() < 0.001
                        ? "< 0.001"
                        : "= " + Formats.p(found.overall().p()));
        if (!found.overall().different()) {
            return subject + " is not shown to differ from variant 1 (" + p + ").";
        }
        if (comparison.ranked()) {
            long better = found.files().stream().filter(f -> f.difference() > 0).count();
            long worse = found.files().stream().filter(f -> f.difference() < 0).count();
            return subject + " differs from variant 1 (" + p + "): more accurate on " + better + " files, less on "
                    + worse + ".";
        }
        List<String> claims = new ArrayList<>();
        for (int file = 0; file < files.size(); file++) {
            Comparison.Finding finding = found.files().get(file);
            if (finding.different()) {
                claims.add((finding.difference() > 0 ? "more" : "less") + " accurate on " + files.get(file));
            }
        }
        return subject + " differs from variant 1 (" + p + "): " + String.join(", ", claims) + ".";
    }

    private String method() {
        return "Level " + Numbers.text(comparison.level()) + "; "
                + comparison.splitting().text() + "; "
                + (comparison.ranked() ? "Wilcoxon's signed-rank test over files" : "corrected resampled t-test")
                + (files.size() > 1 || names.size() > 2 ? ", with Holm's adjustment." : ".")
                + (comparison.ranked() || files.size() == 1
                        ? ""
                        : " A claim about all files takes " + PairedTests.FILES_FOR_RANKS + " of them.");
    }

    private static List<Object> cells(String name, int variant, List<List<Trial>> trials) {
        return new ArrayList<>(List.of(
                name,
                variant + 1,
                Percent.of(mean(trials, variant, ComparisonReport::accuracy)),
                Percent.of(mean(
                        trials,
                        variant,
                        t -> t.figures().confusion().shareAnswered().value())),
                Formats.fixed(mean(trials, variant, t -> t.mean(Trial.Fit::tubes)), 1),
                Formats.fixed(mean(trials, variant, t -> t.mean(Trial.Fit::conditions)), 1),
                Formats.fixed(mean(trials, variant, Trial::medianMillis), 0)));
    }

    private static double mean(List<List<Trial>> trials, int variant, ToDoubleFunction<Trial> figure) {
        return trials.stream()
                .map(file -> file.get(variant))
                .mapToDouble(figure)
                .average()
                .orElseThrow();
    }

    private static double accuracy(Trial trial) {
        return trial.figures().confusion().accuracy().value();
    }

    private static String points(double difference) {
        return (difference > 0 ? "+" : "") + Formats.fixed(100 * difference, 2);
    }
}
