package org.tubes.shell.evaluation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.tubes.api.Tubes;
import org.tubes.api.Verdicts;
import org.tubes.evaluation.ClassNames;
import org.tubes.evaluation.Figures;
import org.tubes.model.Model;
import org.tubes.model.TubeSystem;
import org.tubes.model.Verdict;
import org.tubes.support.TextTable;

/** The left side of inequality (3) for each tube of a system on new rows, and definition 4 for the whole. */
final class TubeQualities {
    private final Model model;
    private final TubeSystem system;
    private final long[] held;
    private final long[] wrong;

    private TubeQualities(Model model, TubeSystem system) {
        this.model = model;
        this.system = system;
        held = new long[system.rules().size()];
        wrong = new long[held.length];
    }

    /** Empty unless the model is a system of pure or impure tubes. */
    static Optional<TubeQualities> of(Model model) {
        return model.decision() instanceof TubeSystem system
                ? Optional.of(new TubeQualities(model, system))
                : Optional.empty();
    }

    void add(Tubes tubes, LabelledRows rows) {
        ClassNames names = new ClassNames();
        int[] ofAnswer = names.ofModel(model.classes());
        int[] ofCode = names.ofCodes(rows.labels());
        for (int t = 0; t < held.length; t++) {
            Model alone = model.with(new TubeSystem(List.of(system.rules().get(t)), 0));
            Verdicts verdicts = tubes.predict(alone, rows.table());
            for (int row = 0; row < verdicts.size(); row++) {
                int truth = ofCode[rows.labels().codes().get(row)];
                Verdict verdict = verdicts.get(row);
                boolean outside = verdict instanceof Verdict.Refusal no && no.cause() == Verdict.Cause.NO_TUBE;
                if (truth != ClassNames.NONE && !outside) {
                    held[t]++;
                    wrong[t] +=
                            verdict instanceof Verdict.Answer given && ofAnswer[given.classIndex()] == truth ? 0 : 1;
                }
            }
        }
    }

    String text(Figures figures) {
        TextTable table = Formats.table(2, "tube", "class", "rows held", "q here", "q in training");
        for (int t = 0; t < held.length; t++) {
            TubeSystem.Member member = system.rules().get(t);
            table.row(
                    t + 1,
                    member instanceof TubeSystem.Pure ? model.classes().get(member.forClass()) : "(by phi)",
                    held[t],
                    Formats.fixed(q(t), 3),
                    Formats.fixed(member.q(), 3));
        }
        return "\n" + (held.length == 0 ? "" : table)
                + (uncovered(figures) == 0
                        ? "The system is complete for these rows: each lies in a tube.\n"
                        : "The system is not complete for these rows: " + uncovered(figures) + " in no tube.\n");
    }

    void write(JsonGenerator json, Figures figures) throws IOException {
        json.writeBooleanField("complete", uncovered(figures) == 0);
        json.writeNumberField("uncovered", uncovered(figures));
        json.writeArrayFieldStart("tubes");
        for (int t = 0; t < held.length; t++) {
            json.writeStartObject();
            json.writeStringField(
                    "class", model.classes().get(system.rules().get(t).forClass()));
            json.writeNumberField("rows", held[t]);
            new FiguresJson(json, 1).number("q", q(t));
            new FiguresJson(json, 1).number("training_q", system.rules().get(t).q());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private double q(int tube) {
        return (double) wrong[tube] / held[tube];
    }

    private static long uncovered(Figures figures) {
        return figures.refusals().getOrDefault(Verdict.Cause.NO_TUBE, 0L);
    }
}
