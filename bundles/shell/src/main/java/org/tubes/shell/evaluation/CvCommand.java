package org.tubes.shell.evaluation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Trainer;
import org.tubes.api.Tubes;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.shell.Argument;
import org.tubes.shell.Call;
import org.tubes.shell.Command;
import org.tubes.shell.Json;
import org.tubes.shell.Result;
import org.tubes.support.Text;
import org.tubes.support.TextTable;

/** Cross-validation of one way of learning, on each of some files. */
final class CvCommand implements Command {
    private static final String DETAIL = "detail";
    private static final List<String> DETAILS = List.of("0.25", "0.5", "1", "2", "4");
    private static final int COLUMNS_SHOWN = 20;

    @Override
    public String name() {
        return "cv";
    }

    @Override
    public String summary() {
        return "Estimate by cross-validation how well a way of learning does.";
    }

    @Override
    public List<String> operands() {
        return List.of("DATA...");
    }

    @Override
    public List<Option<?>> options(Tubes tubes) {
        return Call.join(
                List.of(Call.JSON),
                Splitting.options(1),
                List.of(LabelledRows.byOption(), curve()),
                tubes.trainingOptions(),
                tubes.readingOptions());
    }

    @Override
    public List<String> examples() {
        return List.of(
                "cv loans.csv --label repaid",
                "cv visits.csv --label ill --group patient --repeats 5 --by sex",
                "cv loans.csv --label repaid --curve");
    }

    @Override
    public Result run(Call call) {
        Splitting splitting = Splitting.of(call.options(), 1);
        Options options = call.training();
        List<Options> variants = new ArrayList<>(List.of(options));
        if (call.flag(curve())) {
            if (options.given().containsKey(DETAIL)
                    || !options.get(Option.METHOD).orElse("scorecard").equals("scorecard")) {
                throw new InputException("--curve tries the scorecard at several values of --detail,"
                        + " so it cannot be used with --detail or another --method");
            }
            variants =
                    DETAILS.stream().map(detail -> options.with(DETAIL, detail)).toList();
        }
        List<Trainer> trainers = variants.stream()
                .map(variant -> splitting.trainer(call.tubes(), variant))
                .toList();
        Optional<String> by = call.options().get(LabelledRows.byOption());
        List<Result> results = new ArrayList<>();
        for (Argument data : call.arguments()) {
            Table table = data.table(call.reading());
            List<Trial> trials = new CrossValidation(call, splitting, table, by).run(trainers);
            Report report = trials.size() == 1
                    ? new Report(table.name(), splitting, trials.get(0), List.of())
                    : new Report(table.name(), splitting, trials.get(DETAILS.indexOf("1")), trials);
            results.add(
                    call.flag(Call.JSON)
                            ? Json.line(report::write)
                            : Result.text((results.isEmpty() ? "" : "\n") + report.text(options, by)));
        }
        return out -> {
            for (Result result : results) {
                result.print(out);
            }
        };
    }

    private static Option<Boolean> curve() {
        return Option.flag("curve", "Also give accuracy against size, for --detail from 0.25 to 4.");
    }

    private record Report(String file, Splitting splitting, Trial trial, List<Trial> curve) {
        String text(Options options, Optional<String> by) {
            FiguresText figures = new FiguresText(trial.figures(), splitting.repeats());
            double phiTerms = trial.mean(Trial.Fit::phiTerms);
            return Text.safe(file + ": " + trial.figures().confusion().rows() / splitting.repeats() + " rows, "
                            + splitting.text())
                    + ". Each row is scored by a model that did not learn from it.\n\n"
                    + figures.main()
                    + (splitting.group().isPresent()
                            ? "The intervals take rows as independent, so they are too narrow if a group's rows are alike.\n"
                            : "")
                    + (FloorEstimate.applies(options)
                            ? "The floors hold on each fold's training rows; the figures here can fall below them.\n"
                            : "")
                    + "\nMean model: " + Formats.fixed(trial.mean(Trial.Fit::tubes), 1) + " tubes, "
                    + Formats.fixed(trial.mean(Trial.Fit::conditions), 1) + " conditions, "
                    + (phiTerms > 0 ? Formats.fixed(phiTerms, 1) + " terms of phi, " : "")
                    + "learned in " + Formats.fixed(trial.mean(Trial.Fit::millis), 0) + " ms.\n"
                    + columnsText()
                    + by.map(figures::subgroups).orElse("")
                    + curveText();
        }

        private String columnsText() {
            List<Map.Entry<String, Integer>> columns = trial.recurrence();
            TextTable table = Formats.table(1, "column", "models that use it");
            columns.stream()
                    .limit(COLUMNS_SHOWN)
                    .forEach(column -> table.row(
                            column.getKey(),
                            column.getValue() + " of " + trial.fits().size()));
            int more = columns.size() - COLUMNS_SHOWN;
            return columns.isEmpty()
                    ? ""
                    : "\n" + table + (more > 0 ? "and " + more + " more, listed by --json\n" : "");
        }

        private String curveText() {
            TextTable table = Formats.table(0, "--detail", "tubes", "conditions", "right", "log loss", "AUC");
            for (int i = 0; i < curve.size(); i++) {
                Trial point = curve.get(i);
                table.row(
                        DETAILS.get(i),
                        Formats.fixed(point.mean(Trial.Fit::tubes), 1),
                        Formats.fixed(point.mean(Trial.Fit::conditions), 1),
                        Formats.withInterval(point.figures().confusion().accuracy(), splitting.repeats()),
                        Formats.fixed(point.logLoss(), 3),
                        Formats.fixed(point.auc(), 3));
            }
            return curve.isEmpty() ? "" : "\nSize against accuracy, on the same folds:\n" + table;
        }

        void write(JsonGenerator json) throws IOException {
            FiguresJson figures = new FiguresJson(json, splitting.repeats());
            json.writeStartObject();
            json.writeStringField("file", file);
            json.writeNumberField("folds", splitting.folds());
            json.writeNumberField("repeats", splitting.repeats());
            figures.size(trial);
            figures.write(trial.figures());
            json.writeObjectFieldStart("columns");
            for (Map.Entry<String, Integer> column : trial.recurrence()) {
                json.writeNumberField(column.getKey(), column.getValue());
            }
            json.writeEndObject();
            if (!curve.isEmpty()) {
                json.writeArrayFieldStart("curve");
                for (int i = 0; i < curve.size(); i++) {
                    json.writeStartObject();
                    json.writeNumberField(DETAIL, Double.parseDouble(DETAILS.get(i)));
                    figures.brief(curve.get(i));
                    json.writeEndObject();
                }
                json.writeEndArray();
            }
            json.writeEndObject();
        }
    }
}
