package org.tubes.recognizer;

import java.util.List;
import org.tubes.api.Explanation;
import org.tubes.api.Verdicts;
import org.tubes.model.Checklist;
import org.tubes.model.Verdict;

/** One class inside the tube and another outside. */
final class ChecklistJudge implements Judge {
    private final Layout layout;
    private final int forClass;
    private final Verdict inside;
    private final Verdict outside;

    ChecklistJudge(Checklist list, List<String> classes, Layout layout) {
        this.layout = layout;
        forClass = list.forClass();
        Verdict[] answers = Judge.answers(classes);
        inside = answers[forClass];
        outside = answers[list.otherClass()];
    }

    @Override
    public Verdict decide(boolean[] point) {
        return layout.holds(0, point) ? inside : outside;
    }

    @Override
    public Verdicts decide(BitColumns rows) {
        long[] held = rows.atLeast(layout.atLeast(0), layout.items(0));
        return new UnscoredVerdicts(this, rows, row -> BitColumns.isSet(held, row) ? inside : outside);
    }

    @Override
    public Explanation explain(boolean[] point) {
        return new Explanation(
                decide(point), List.of(layout.match(0, point, List.of(), List.of(forClass))), List.of(), List.of());
    }

    @Override
    public boolean mayDiffer(int outcome, int[] low, int[] high) {
        return outcome == forClass ? low[0] < layout.atLeast(0) : high[0] >= layout.atLeast(0);
    }
}
