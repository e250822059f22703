package org.tubes.recognizer;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Alternative;
import org.tubes.api.Explanation;
import org.tubes.api.Recognizer;
import org.tubes.api.Verdicts;
import org.tubes.model.Checklist;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.model.Table;
import org.tubes.model.TubeSystem;
import org.tubes.model.Verdict;

/** Turns cases into points of the cube, and hands them to the judge for the model's kind of decision. */
final class ModelRecognizer implements Recognizer {
    private static final long serialVersionUID = 1L;

    private final transient Model model;
    private final transient Layout layout;
    private final transient Judge judge;

    ModelRecognizer(Model model) {
        this.model = model;
        layout = new Layout(model);
        if (model.decision() instanceof Scorecard card) {
            judge = new ScorecardJudge(card, model.classes(), layout);
        } else if (model.decision() instanceof TubeSystem system) {
            judge = new SystemJudge(system, model.classes(), layout);
        } else {
            judge = new ChecklistJudge((Checklist) model.decision(), model.classes(), layout);
        }
    }

    @Override
    public Verdicts predict(Table table) {
        return judge.decide(layout.bitColumns(table));
    }

    @Override
    public Verdict predict(Map<String, ?> row) {
        return judge.decide(layout.point(row));
    }

    @Override
    public Verdict predictInOrder(@Nullable Object... values) {
        return judge.decide(layout.point(values));
    }

    @Override
    public Explanation explain(Map<String, ?> row) {
        return judge.explain(layout.point(row));
    }

    @Override
    public Optional<Alternative> fewestChanges(Map<String, ?> row) {
        return new ChangeSearch(layout, judge, row).run();
    }

    /** Only the model travels; the rest is rebuilt from it. */
    private Object writeReplace() {
        return new Packed(model);
    }

    private record Packed(Model model) implements Serializable {
        private Object readResolve() {
            return new ModelRecognizer(model);
        }
    }
}
