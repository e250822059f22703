package org.tubes.shell.evaluation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.evaluation.ClassNames;
import org.tubes.evaluation.Confusion;
import org.tubes.evaluation.Figures;
import org.tubes.evaluation.Percent;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.shell.Call;
import org.tubes.support.Text;
import org.tubes.support.TextTable;

/** Floors on sensitivity and specificity hold on the training rows; this sets a cross-validated estimate beside them. */
public final class FloorEstimate {
    private final Options options;
    private final String positive;
    private final Confusion training;
    private Optional<Confusion> validated = Optional.empty();
    private String lacking = "";

    private FloorEstimate(Call call, Table table, Options options, Model model) {
        this.options = options;
        positive = options.get(Option.POSITIVE)
                .orElse(model.classes().get(model.classes().size() - 1));
        training = Figures.of(
                        model,
                        call.tubes().reportingTo(Listener.SILENT).predict(model, table),
                        table.column(model.label()).asText())
                .confusion();
        if (options.has(Option.TIME_LIMIT)) {
            lacking = "five more fits would overrun --time-limit; run cv with the same options";
            return;
        }
        try {
            CrossValidation folds = new CrossValidation(call, Splitting.of(options, 1), table, Optional.empty());
            validated = Optional.of(folds.quietly()
                    .run(List.of(call.tubes().trainer(options)))
                    .get(0)
                    .figures()
                    .confusion());
        } catch (InputException e) {
            // The model itself is sound, so a fold that cannot meet the floors is a finding and not a failure.
            lacking = String.valueOf(e.getMessage());
        }
    }

    /** Empty unless a floor was given. It trains five more models. */
    public static Optional<FloorEstimate> of(Call call, Table table, Options options, Model model) {
        return applies(options) ? Optional.of(new FloorEstimate(call, table, options, model)) : Optional.empty();
    }

    static boolean applies(Options options) {
        return options.has(Option.MIN_SENSITIVITY) || options.has(Option.MIN_SPECIFICITY);
    }

    /** Lines to print under the model, starting with a blank one. */
    public String text() {
        TextTable table =
                Formats.table(1, "for " + positive, "floor", "training rows", "cross-validated (95% interval)");
        table.row(
                "sensitivity",
                options.get(Option.MIN_SENSITIVITY).map(Formats::exactPercent).orElse("-"),
                Percent.of(training.sensitivity(index(training)).value()),
                validated
                        .map(c -> Formats.withInterval(c.sensitivity(index(c)), 1))
                        .orElse("-"));
        table.row(
                "specificity",
                options.get(Option.MIN_SPECIFICITY).map(Formats::exactPercent).orElse("-"),
                Percent.of(training.specificity(index(training)).value()),
                validated
                        .map(c -> Formats.withInterval(c.specificity(index(c)), 1))
                        .orElse("-"));
        return "\n" + table + "A floor holds on the training rows only. "
                + (validated.isPresent()
                        ? "On new rows, expect the cross-validated figure."
                        : "There is no cross-validated figure: " + Text.safe(lacking) + ".")
                + (options.has(Option.WEIGHT) ? " Floors count rows by weight; this table counts each once.\n" : "\n");
    }

    /** Writes the field {@code floors} of an object that the caller has opened. */
    public void write(JsonGenerator json) throws IOException {
        FiguresJson figures = new FiguresJson(json, 1);
        json.writeObjectFieldStart("floors");
        json.writeStringField("positive", positive);
        figures.number(
                "training_sensitivity", training.sensitivity(index(training)).value());
        figures.number(
                "training_specificity", training.specificity(index(training)).value());
        if (validated.isPresent()) {
            figures.rate("cv_sensitivity", validated.get().sensitivity(index(validated.get())));
            figures.rate("cv_specificity", validated.get().specificity(index(validated.get())));
        }
        json.writeEndObject();
    }

    private int index(Confusion confusion) {
        ClassNames names = new ClassNames();
        names.ofModel(confusion.classes());
        return names.ofModel(List.of(positive))[0];
    }
}
