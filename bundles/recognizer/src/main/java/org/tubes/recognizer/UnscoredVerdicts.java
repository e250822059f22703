package org.tubes.recognizer;

import java.util.Objects;
import java.util.function.IntFunction;
import org.tubes.api.Explanation;
import org.tubes.api.Verdicts;
import org.tubes.model.Verdict;

/** The verdicts of a model that gives no points. */
record UnscoredVerdicts(Judge judge, BitColumns rows, IntFunction<Verdict> verdictOfRow) implements Verdicts {
    @Override
    public int size() {
        return rows.rows();
    }

    @Override
    public Verdict get(int row) {
        return verdictOfRow.apply(Objects.checkIndex(row, size()));
    }

    @Override
    public Explanation explain(int row) {
        return judge.explain(rows.point(row));
    }

    @Override
    public boolean scored() {
        return false;
    }

    @Override
    public int leader(int row) {
        throw unscored();
    }

    @Override
    public int lead(int row) {
        throw unscored();
    }

    @Override
    public int points(int row, int classIndex) {
        throw unscored();
    }

    @Override
    public double probability(int row, int classIndex) {
        throw unscored();
    }

    private static IllegalStateException unscored() {
        return new IllegalStateException("only a scorecard has points and probabilities");
    }
}
