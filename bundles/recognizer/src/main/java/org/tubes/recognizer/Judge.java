package org.tubes.recognizer;

import java.util.List;
import java.util.stream.IntStream;
import org.tubes.api.Explanation;
import org.tubes.api.Verdicts;
import org.tubes.model.Verdict;

/** One way to decide by tubes. */
sealed interface Judge permits ScorecardJudge, SystemJudge, ChecklistJudge {
    /** The outcome of every refusal; that of an answer is its class. */
    int REFUSED = -1;

    Verdict decide(boolean[] point);

    Verdicts decide(BitColumns rows);

    Explanation explain(boolean[] point);

    /**
     * False only if every point that meets from {@code low[t]} to {@code high[t]} items of each tube t has this outcome.
     */
    boolean mayDiffer(int outcome, int[] low, int[] high);

    /** Whether a feature matters other than as an item of tubes. */
    default boolean weighs(int feature) {
        return false;
    }

    static int outcome(Verdict verdict) {
        return verdict instanceof Verdict.Answer answer ? answer.classIndex() : REFUSED;
    }

    static Verdict[] answers(List<String> classes) {
        return IntStream.range(0, classes.size())
                .mapToObj(c -> new Verdict.Answer(c, classes.get(c)))
                .toArray(Verdict[]::new);
    }
}
