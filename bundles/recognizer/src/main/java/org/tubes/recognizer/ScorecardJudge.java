package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.tubes.api.Explanation;
import org.tubes.api.Verdicts;
import org.tubes.model.Guarantee;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.Verdict;
import org.tubes.recognizer.wording.Reasons;

/** Most points wins, if its lead passes its gate. Totals are laid out as one entry a class, from some offset. */
final class ScorecardJudge implements Judge {
    /** Totals are kept in pages of this many rows, so that rows times classes cannot overflow an index. */
    private static final int PAGE = 1 << 12;

    private final Scorecard card;
    private final Layout layout;
    private final int classes;
    private final int[] start;
    /** By tube, number of items met, and class. Counts on one step share an array. */
    private final int[][][] points;

    /** The same as lists, for explanations. */
    private final List<List<List<Integer>>> boxedPoints;

    private final double[] offsets;
    private final long[] minLead;
    private final Verdict[] answers;
    private final Verdict[] refusals;

    ScorecardJudge(Scorecard card, List<String> names, Layout layout) {
        this.card = card;
        this.layout = layout;
        classes = names.size();
        start = unboxed(card.start());
        points = card.rules().stream().map(this::pointsByCount).toArray(int[][][]::new);
        IdentityHashMap<int[], List<Integer>> shared = new IdentityHashMap<>();
        boxedPoints = Arrays.stream(points)
                .map(tube -> Arrays.stream(tube)
                        .map(step -> shared.computeIfAbsent(step, ScorecardJudge::boxed))
                        .toList())
                .toList();
        offsets =
                card.odds().offsets().stream().mapToDouble(Double::doubleValue).toArray();
        answers = Judge.answers(names);
        refusals = new Verdict[classes];
        minLead = new long[classes];
        card.findGuarantee().ifPresent(guarantee -> {
            for (int c = 0; c < classes; c++) {
                Guarantee.Gate gate = guarantee.gates().get(c);
                minLead[c] = gate instanceof Guarantee.Open open ? open.minLead() : Long.MAX_VALUE;
                refusals[c] = Reasons.uncertain(names.get(c), gate);
            }
        });
    }

    private int[][] pointsByCount(ScoredTube tube) {
        int[][] byCount = new int[tube.items().size() + 1][];
        Arrays.fill(byCount, new int[classes]);
        tube.steps().forEach(step -> Arrays.fill(byCount, step.atLeast(), byCount.length, unboxed(step.points())));
        return byCount;
    }

    private static int[] unboxed(List<Integer> values) {
        return values.stream().mapToInt(Integer::intValue).toArray();
    }

    private static List<Integer> boxed(int[] values) {
        Integer[] boxes = new Integer[values.length];
        Arrays.setAll(boxes, i -> values[i]);
        return List.of(boxes);
    }

    @Override
    public Verdict decide(boolean[] point) {
        return verdict(totals(point), 0);
    }

    private int[] totals(boolean[] point) {
        int[] totals = start.clone();
        for (int tube = 0; tube < points.length; tube++) {
            int[] gained = points[tube][layout.count(tube, point)];
            for (int c = 0; c < totals.length; c++) {
                totals[c] += gained[c];
            }
        }
        return totals;
    }

    private Verdict verdict(int[] totals, int at) {
        int leader = leader(totals, at);
        return minLead[leader] <= 0 || lead(totals, at, leader) >= minLead[leader] ? answers[leader] : refusals[leader];
    }

    /** A tie goes to the class listed first. */
    private int leader(int[] totals, int at) {
        int leader = 0;
        for (int c = 1; c < classes; c++) {
            leader = totals[at + c] > totals[at + leader] ? c : leader;
        }
        return leader;
    }

    private int lead(int[] totals, int at, int leader) {
        int second = Integer.MIN_VALUE;
        for (int c = 0; c < classes; c++) {
            second = c == leader ? second : Math.max(second, totals[at + c]);
        }
        return totals[at + leader] - second;
    }

    /** The softmax of the totals, into the same places of {@code into}. */
    private void probabilities(int[] totals, int at, double[] into) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int c = 0; c < classes; c++) {
            into[at + c] = card.odds().logitPerPoint() * totals[at + c] + offsets[c];
            largest = Math.max(largest, into[at + c]);
        }
        double sum = 0;
        for (int i = at; i < at + classes; i++) {
            into[i] = into[i] == largest ? 1 : Math.exp(into[i] - largest);
            sum += into[i];
        }
        for (int i = at; i < at + classes; i++) {
            into[i] /= sum;
        }
    }

    @Override
    public Explanation explain(boolean[] point) {
        List<Explanation.Match> matches = new ArrayList<>();
        for (int tube = 0; tube < points.length; tube++) {
            matches.add(layout.match(tube, point, boxedPoints.get(tube).get(layout.count(tube, point)), List.of()));
        }
        int[] totals = totals(point);
        double[] probabilities = new double[classes];
        probabilities(totals, 0, probabilities);
        Double[] boxes = new Double[classes];
        Arrays.setAll(boxes, c -> probabilities[c]);
        return new Explanation(verdict(totals, 0), matches, boxed(totals), List.of(boxes));
    }

    @Override
    public boolean mayDiffer(int outcome, int[] low, int[] high) {
        for (int c = 0; c < classes; c++) {
            if (outcome == REFUSED ? beatsAll(c, 1, low, high) : c == outcome && !beatsAll(c, -1, low, high)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a class is answered if each tube does its best (sign 1) or worst (sign -1) for it against each rival. */
    private boolean beatsAll(int own, int sign, int[] low, int[] high) {
        for (int rival = 0; rival < classes; rival++) {
            long margin = (long) start[own] - start[rival];
            for (int tube = 0; tube < points.length; tube++) {
                int extreme = Integer.MIN_VALUE;
                for (int count = low[tube]; count <= high[tube]; count++) {
                    extreme = Math.max(extreme, sign * (points[tube][count][own] - points[tube][count][rival]));
                }
                margin += sign * (long) extreme;
            }
            if (rival != own && margin < Math.max(minLead[own], rival < own ? 1 : 0)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Verdicts decide(BitColumns rows) {
        int[][] pages = new int[(rows.rows() + PAGE - 1) / PAGE][];
        for (int page = 0; page < pages.length; page++) {
            pages[page] = new int[Math.min(PAGE, rows.rows() - page * PAGE) * classes];
            for (int at = 0; at < pages[page].length; at += classes) {
                System.arraycopy(start, 0, pages[page], at, classes);
            }
        }
        for (int tube = 0; tube < points.length; tube++) {
            for (ScoredTube.Step step : card.rules().get(tube).steps()) {
                long[] reached = rows.atLeast(step.atLeast(), layout.items(tube));
                for (int c = 0; c < classes; c++) {
                    add(pages, reached, c, points[tube][step.atLeast()][c] - points[tube][step.atLeast() - 1][c]);
                }
            }
        }
        return new Scored(rows, pages);
    }

    private void add(int[][] pages, long[] rows, int classIndex, int gain) {
        if (gain != 0) {
            BitColumns.forEachSet(rows, row -> pages[row / PAGE][(row % PAGE) * classes + classIndex] += gain);
        }
    }

    private final class Scored implements Verdicts {
        private final BitColumns rows;
        private final int[][] pages;
        /** Filled on first use. Threads that race compute the same values. */
        private final AtomicReferenceArray<double[]> probabilities;

        Scored(BitColumns rows, int[][] pages) {
            this.rows = rows;
            this.pages = pages;
            probabilities = new AtomicReferenceArray<>(pages.length);
        }

        private int at(int row) {
            return (Objects.checkIndex(row, rows.rows()) % PAGE) * classes;
        }

        @Override
        public int size() {
            return rows.rows();
        }

        @Override
        public Verdict get(int row) {
            return verdict(pages[row / PAGE], at(row));
        }

        @Override
        public Explanation explain(int row) {
            return ScorecardJudge.this.explain(rows.point(row));
        }

        @Override
        public boolean scored() {
            return true;
        }

        @Override
        public int leader(int row) {
            return ScorecardJudge.this.leader(pages[row / PAGE], at(row));
        }

        @Override
        public int lead(int row) {
            return ScorecardJudge.this.lead(pages[row / PAGE], at(row), leader(row));
        }

        @Override
        public int points(int row, int classIndex) {
            return pages[row / PAGE][at(row) + Objects.checkIndex(classIndex, classes)];
        }

        @Override
        public double probability(int row, int classIndex) {
            double[] page = probabilities.get(row / PAGE);
            if (page == null) {
                int[] totals = pages[row / PAGE];
                page = new double[totals.length];
                for (int at = 0; at < totals.length; at += classes) {
                    probabilities(totals, at, page);
                }
                probabilities.set(row / PAGE, page);
            }
            return page[at(row) + Objects.checkIndex(classIndex, classes)];
        }
    }
}
