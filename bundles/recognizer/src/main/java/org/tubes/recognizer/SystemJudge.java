package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Explanation;
import org.tubes.api.Verdicts;
import org.tubes.model.Phi;
import org.tubes.model.TubeSystem;
import org.tubes.model.Verdict;
import org.tubes.recognizer.wording.Reasons;

/** The paper's recognizer: the answer on which all tubes that hold a point agree, or else a refusal. */
final class SystemJudge implements Judge {
    // What the tubes seen so far say, when it is not one class.
    private static final int NO_TUBE = -1;
    private static final int TIED = -2;
    private static final int DISAGREE = -3;

    private final List<String> classes;
    private final Layout layout;
    private final Verdict[] answers;
    private final int[] forClass;
    private final @Nullable Weights[] weights;
    private final BitSet weighed = new BitSet();

    SystemJudge(TubeSystem system, List<String> classes, Layout layout) {
        this.classes = classes;
        this.layout = layout;
        answers = Judge.answers(classes);
        forClass = system.rules().stream().mapToInt(TubeSystem.Member::forClass).toArray();
        weights = new Weights[forClass.length];
        for (int tube = 0; tube < forClass.length; tube++) {
            if (system.rules().get(tube) instanceof TubeSystem.Impure impure) {
                Weights made = new Weights(impure.phi(), layout);
                Arrays.stream(made.features).forEach(weighed::set);
                weights[tube] = made;
            }
        }
    }

    @Override
    public Verdict decide(boolean[] point) {
        int said = NO_TUBE;
        for (int tube = 0; tube < forClass.length && said != DISAGREE; tube++) {
            if (layout.holds(tube, point)) {
                said = join(said, answer(tube, point));
            }
        }
        return said == DISAGREE ? Reasons.disagreement(matches(point), classes) : verdict(said);
    }

    @Override
    public Verdicts decide(BitColumns rows) {
        int[] said = new int[rows.rows()];
        Arrays.fill(said, NO_TUBE);
        long[] sums = new long[classes.size()];
        for (int tube = 0; tube < forClass.length; tube++) {
            Weights phi = weights[tube];
            int own = forClass[tube];
            BitColumns.forEachSet(
                    rows.atLeast(layout.atLeast(tube), layout.items(tube)),
                    row -> said[row] = join(said[row], phi == null ? own : phi.answer(f -> rows.get(f, row), sums)));
        }
        return new UnscoredVerdicts(
                this, rows, row -> said[row] == DISAGREE ? decide(rows.point(row)) : verdict(said[row]));
    }

    private int answer(int tube, boolean[] point) {
        Weights phi = weights[tube];
        return phi == null ? forClass[tube] : phi.answer(feature -> point[feature], new long[classes.size()]);
    }

    /** A tube whose φ ties has no say where another tube has one. */
    private static int join(int said, int next) {
        if (said == NO_TUBE || said == TIED) {
            return next;
        }
        return next == TIED || next == said ? said : DISAGREE;
    }

    private Verdict verdict(int said) {
        return said >= 0 ? answers[said] : said == TIED ? Reasons.UNDECIDED : Reasons.NO_TUBE;
    }

    @Override
    public Explanation explain(boolean[] point) {
        return new Explanation(decide(point), matches(point), List.of(), List.of());
    }

    private List<Explanation.Match> matches(boolean[] point) {
        List<Explanation.Match> matches = new ArrayList<>();
        for (int tube = 0; tube < forClass.length; tube++) {
            Weights phi = weights[tube];
            List<Integer> said = phi == null || !layout.holds(tube, point) ? List.of(forClass[tube]) : phi.best(point);
            matches.add(layout.match(tube, point, List.of(), said));
        }
        return matches;
    }

    @Override
    public boolean mayDiffer(int outcome, int[] low, int[] high) {
        int surelySaid = NO_TUBE;
        boolean anyMayHold = false;
        boolean otherMaySpeak = false;
        for (int tube = 0; tube < forClass.length; tube++) {
            if (high[tube] >= layout.atLeast(tube)) {
                anyMayHold = true;
                otherMaySpeak |= weights[tube] != null || forClass[tube] != outcome;
            }
            if (low[tube] >= layout.atLeast(tube) && weights[tube] == null) {
                surelySaid = join(surelySaid, forClass[tube]);
            }
        }
        return outcome == REFUSED ? anyMayHold && surelySaid != DISAGREE : otherMaySpeak || surelySaid != outcome;
    }

    @Override
    public boolean weighs(int feature) {
        return weighed.get(feature);
    }

    /** A φ over numbered features. */
    private static final class Weights {
        private final int[] features;
        private final long[] start;
        private final long[][] terms;

        Weights(Phi phi, Layout layout) {
            features = layout.features(
                    phi.terms().stream().map(Phi.Term::condition).toList());
            start = unboxed(phi.start());
            terms = phi.terms().stream().map(term -> unboxed(term.weights())).toArray(long[][]::new);
        }

        private static long[] unboxed(List<Long> values) {
            return values.stream().mapToLong(Long::longValue).toArray();
        }

        /** The class with the largest ω, or {@link #TIED}; leaves each class's sum in {@code sums}. */
        int answer(IntPredicate met, long[] sums) {
            System.arraycopy(start, 0, sums, 0, sums.length);
            for (int term = 0; term < terms.length; term++) {
                if (met.test(features[term])) {
                    for (int c = 0; c < sums.length; c++) {
                        sums[c] += terms[term][c];
                    }
                }
            }
            int best = 0;
            boolean tied = false;
            for (int c = 1; c < sums.length; c++) {
                tied = sums[c] == sums[best] || (tied && sums[c] < sums[best]);
                best = sums[c] > sums[best] ? c : best;
            }
            return tied ? TIED : best;
        }

        List<Integer> best(boolean[] point) {
            long[] sums = new long[start.length];
            answer(feature -> point[feature], sums);
            long most = Arrays.stream(sums).max().orElseThrow();
            return IntStream.range(0, sums.length)
                    .filter(c -> sums[c] == most)
                    .boxed()
                    .toList();
        }
    }
}
