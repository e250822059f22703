package org.tubes.shell.evaluation;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tubes.api.Option;
import org.tubes.api.Tubes;
import org.tubes.evaluation.Confusion;
import org.tubes.evaluation.Figures;
import org.tubes.evaluation.Tally;
import org.tubes.model.Guarantee;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.shell.Call;
import org.tubes.shell.Command;
import org.tubes.shell.Json;
import org.tubes.shell.Result;
import org.tubes.shell.UnmetItems;
import org.tubes.support.Text;

/** A model's figures on a labelled file. */
final class TestCommand implements Command {
    @Override
    public String name() {
        return "test";
    }

    @Override
    public String summary() {
        return "Measure a model on a labelled file.";
    }

    @Override
    public List<String> operands() {
        return List.of("MODEL", "DATA");
    }

    @Override
    public List<Option<?>> options(Tubes tubes) {
        Option<String> label = Option.text(
                "label", "COLUMN", Option.Arity.ONE, "The column with the true classes (default: as in training).");
        return Call.join(List.of(Call.JSON, LabelledRows.byOption(), label), tubes.readingOptions());
    }

    @Override
    public List<String> examples() {
        return List.of("test model.json new.csv", "test model.json new.csv --by region --json");
    }

    @Override
    public Result run(Call call) {
        Model model = call.argument(0).model();
        String file = call.argument(1).text();
        Tally tally = new Tally();
        Optional<TubeQualities> qualities = TubeQualities.of(model);
        UnmetItems unmet = new UnmetItems(call, model);
        LabelledRows.scan(call, model, call.argument(1), rows -> {
            tally.add(model, call.tubes().predict(model, rows.table()), rows.labels(), rows.by());
            unmet.add(rows.table());
            qualities.ifPresent(tubes -> tubes.add(call.tubes(), rows));
        });
        Figures figures = tally.figures();
        check(call, model, file, figures);
        unmet.note(file);
        Optional<String> by = call.options().get(LabelledRows.byOption());
        if (call.flag(Call.JSON)) {
            return Json.line(json -> {
                json.writeStartObject();
                json.writeStringField("file", file);
                new FiguresJson(json, 1).write(figures);
                if (qualities.isPresent()) {
                    qualities.get().write(json, figures);
                }
                json.writeEndObject();
            });
        }
        FiguresText text = new FiguresText(figures, 1);
        return Result.text(Text.safe(file) + ": " + figures.confusion().rows() + " rows\n\n"
                + text.main()
                + promise(model)
                + text.tradeOff()
                + qualities.map(tubes -> tubes.text(figures)).orElse("")
                + by.map(text::subgroups).orElse(""));
    }

    private static void check(Call call, Model model, String file, Figures figures) {
        Confusion confusion = figures.confusion();
        if (confusion.rows() == 0) {
            throw new InputException(file + " has no row with a label, so there is nothing to measure");
        }
        if (figures.unlabelled() > 0) {
            call.listener().note(file + ": rows left out because they have no label: " + figures.unlabelled());
        }
        List<String> unknown = confusion
                .classes()
                .subList(model.classes().size(), confusion.classes().size());
        if (!unknown.isEmpty()) {
            call.listener()
                    .note(file + ": the model never answers '" + unknown.get(0) + "'"
                            + (unknown.size() > 1 ? " or " + (unknown.size() - 1) + " other labels found here" : "")
                            + "; its classes are " + String.join(", ", model.classes()));
        }
        List<Long> classRows = IntStream.range(0, confusion.classes().size())
                .mapToObj(confusion::rows)
                .toList();
        long learned = model.provenance().classRows().stream()
                .mapToLong(Long::longValue)
                .sum();
        if (classRows.equals(model.provenance().classRows())
                || guarantee(model)
                        .filter(given -> learned + given.heldOutRows() == confusion.rows())
                        .isPresent()) {
            call.listener()
                    .note(file + " has as many rows as the training file. If it is that file, the"
                            + " figures are training figures, which flatter the model; use cv or a new file");
        }
    }

    private static Optional<Guarantee> guarantee(Model model) {
        return model.decision() instanceof Scorecard card ? card.findGuarantee() : Optional.empty();
    }

    private static String promise(Model model) {
        return guarantee(model)
                .map(given -> given.voided()
                        ? "\nThe model was edited, so it promises no precision until it is certified again.\n"
                        : "\nThe model promises a precision of at least " + Formats.exactPercent(1 - given.maxError())
                                + " for each class, at " + Formats.exactPercent(given.confidence()) + " confidence.\n")
                .orElse("");
    }
}
