package org.tubes.recognizer;

import java.util.List;
import java.util.stream.IntStream;
import org.tubes.api.Explanation;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.model.Verdict;

/** One way to decide on points. It knows nothing of the refusal of gaps. */
sealed interface Judge permits ScorecardJudge, SystemJudge {
    /** The outcome of every refusal; that of an answer is its class. */
    int REFUSED = -1;

    Verdict decide(int[] point);

    /** What settles the verdicts of a page: some sums, each with an entry for every row. */
    int[][] sums(Page page);

    /** The verdict on a row from the {@link #sums} of its page, unless {@link #needsPoint}. */
    Verdict decide(int[][] sums, int row);

    /** Whether the sums of a row are too little to word its refusal. */
    default boolean needsPoint(int[][] sums, int row) {
        return false;
    }

    /** Why a point got this verdict. */
    Explanation explain(int[] point, Verdict verdict);

    /** Sums over the columns that bound the outcome: the items met in each tube, and then any others. */
    int[] measure(int[] point);

    /** False only if every point whose {@link #measure} lies from {@code low} to {@code high} has this outcome. */
    boolean mayDiffer(int outcome, int[] low, int[] high);

    /** Whether a column matters other than through {@link #measure}. */
    default boolean weighs(int column) {
        return false;
    }

    /** Whether it is sound advice to move a column's value from one region to another. */
    default boolean advisable(int column, int from, int to) {
        return true;
    }

    static Judge of(Model model, Layout layout) {
        return model.decision() instanceof Scorecard card
                ? new ScorecardJudge(card, model.classes(), layout)
                : new SystemJudge(model.decision(), model.classes(), layout);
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
