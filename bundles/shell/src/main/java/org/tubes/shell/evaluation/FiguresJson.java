package org.tubes.shell.evaluation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.tubes.evaluation.Confusion;
import org.tubes.evaluation.Figures;
import org.tubes.evaluation.Rate;
import org.tubes.model.Verdict;

/** Figures for programs, as fields of an object that the caller has opened. */
record FiguresJson(JsonGenerator json, int repeats) {
    void write(Figures figures) throws IOException {
        confusion(figures.confusion(), figures.scores().map(Figures.Scores::auc).orElse(List.of()));
        json.writeNumberField("unlabelled", figures.unlabelled());
        json.writeObjectFieldStart("refusals");
        for (Map.Entry<Verdict.Cause, Long> refused : figures.refusals().entrySet()) {
            json.writeNumberField(refused.getKey().name().toLowerCase(Locale.ROOT), refused.getValue());
        }
        json.writeEndObject();
        if (figures.scores().isPresent()) {
            scores(figures.scores().get());
        }
        if (!figures.subgroups().isEmpty()) {
            json.writeObjectFieldStart("by");
            for (Map.Entry<String, Confusion> subgroup : figures.subgroups().entrySet()) {
                json.writeObjectFieldStart(subgroup.getKey());
                confusion(subgroup.getValue(), List.of());
                json.writeEndObject();
            }
            json.writeEndObject();
        }
    }

    /** The means over folds. */
    void size(Trial trial) throws IOException {
        number("tubes", trial.mean(Trial.Fit::tubes));
        number("conditions", trial.mean(Trial.Fit::conditions));
        if (trial.mean(Trial.Fit::phiTerms) > 0) {
            number("phi_terms", trial.mean(Trial.Fit::phiTerms));
        }
        number("fit_ms", trial.mean(Trial.Fit::millis));
    }

    /** What it takes to set one trial beside others. */
    void brief(Trial trial) throws IOException {
        counts(trial.figures().confusion());
        number("log_loss", trial.logLoss());
        number("auc", trial.auc());
        size(trial);
    }

    /** JSON has no NaN, so a figure that does not exist is null. */
    void number(String name, double value) throws IOException {
        if (Double.isFinite(value)) {
            json.writeNumberField(name, value);
        } else {
            json.writeNullField(name);
        }
    }

    void rate(String name, Rate rate) throws IOException {
        number(name, rate.value());
        Rate.Interval interval = rate.interval(repeats);
        json.writeFieldName(name + "_interval");
        json.writeArray(new double[] {interval.low(), interval.high()}, 0, 2);
    }

    private void counts(Confusion confusion) throws IOException {
        json.writeNumberField("rows", confusion.rows());
        json.writeNumberField("answered", confusion.answered());
        json.writeNumberField("correct", confusion.correct());
        rate("accuracy", confusion.accuracy());
    }

    private void confusion(Confusion confusion, List<OptionalDouble> auc) throws IOException {
        counts(confusion);
        rate("error", confusion.error());
        json.writeObjectFieldStart("classes");
        for (int c = 0; c < confusion.classes().size(); c++) {
            json.writeObjectFieldStart(confusion.classes().get(c));
            json.writeNumberField("rows", confusion.rows(c));
            json.writeNumberField("answered", confusion.answered(c));
            json.writeNumberField("correct", confusion.count(c, c));
            json.writeNumberField("refused", confusion.refused(c));
            json.writeObjectFieldStart("answers");
            for (int answer = 0; answer < confusion.classes().size(); answer++) {
                json.writeNumberField(confusion.classes().get(answer), confusion.count(c, answer));
            }
            json.writeEndObject();
            rate("sensitivity", confusion.sensitivity(c));
            rate("specificity", confusion.specificity(c));
            rate("precision", confusion.precision(c));
            if (!auc.isEmpty()) {
                number("auc", auc.get(c).orElse(Double.NaN));
            }
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void scores(Figures.Scores scores) throws IOException {
        number("log_loss", scores.logLoss());
        number("auc", scores.meanAuc().orElse(Double.NaN));
        json.writeStringField("calibration_of", scores.calibrated().orElse(null));
        json.writeArrayFieldStart("calibration");
        for (Figures.Bin bin : scores.calibration()) {
            json.writeStartObject();
            json.writeNumberField("rows", bin.observed().of());
            number("predicted", bin.predicted());
            number("observed", bin.observed().value());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("trade_off");
        for (Figures.Cutoff cutoff : scores.tradeOff()) {
            json.writeStartObject();
            json.writeNumberField("min_lead", cutoff.minLead());
            json.writeNumberField("answered", cutoff.error().of());
            json.writeNumberField("wrong", cutoff.error().hits());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
