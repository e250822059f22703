package org.tubes.recognizer;

import java.io.Serializable;
import java.util.Arrays;
import java.util.TreeMap;
import org.tubes.api.Block;
import org.tubes.api.BlockSum;
import org.tubes.model.Model;
import org.tubes.model.TubeSystem;

/** How the cases of each class spread over a model's regions, tubes, scores and answers. One pass counts them all. */
final class Census implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int RECENT_SCORES = 256;

    /** By column, region and class. */
    final long[][][] regions;
    /** By tube, number of items met and class. */
    final long[][][] tubes;
    /** By score and class. */
    final TreeMap<Integer, long[]> scores = new TreeMap<>();
    /** By the class given or leading, and then those refused. */
    final long[] answers;
    /** The cases that no tube covers (definition 4), if the model is a system. */
    long uncovered;

    /** The pass. */
    record Pass(Model model) implements BlockSum<Census> {
        @Override
        public Census over(Block block) {
            return new Census(model, block);
        }

        @Override
        public Census plus(Census earlier, Census later) {
            add(earlier.regions, later.regions);
            add(earlier.tubes, later.tubes);
            add(earlier.answers, later.answers);
            later.scores.forEach((score, cases) -> earlier.scores.merge(score, cases, Census::add));
            earlier.uncovered += later.uncovered;
            return earlier;
        }
    }

    private Census(Model model, Block block) {
        Layout layout = new Layout(model);
        Judge judge = Judge.of(model, layout);
        int classes = model.classes().size();
        regions = layout.columns().stream()
                .map(column -> new long[column.count()][classes])
                .toArray(long[][][]::new);
        tubes = new long[layout.tubes()][][];
        Arrays.setAll(tubes, tube -> new long[layout.items(tube).length + 1][classes]);
        answers = new long[classes + 1];
        Page page = new Page(layout.placers(block.features()), block.size());
        int[] labels = new int[Page.ROWS];
        long[] cases = new long[Page.ROWS];
        Arrays.fill(cases, 1);
        for (int first = 0; first < block.size(); first += Page.ROWS) {
            page.load(first, Math.min(Page.ROWS, block.size() - first));
            block.labels().copy(first, page.size(), labels);
            for (int row = 0; block.counted() && row < page.size(); row++) {
                cases[row] = block.count(first + row);
            }
            for (int column = 0; column < regions.length; column++) {
                count(regions[column], page.regions(column), labels, cases, page.size());
            }
            countTubes(model, layout, page, labels, cases);
            if (judge instanceof ScorecardJudge card) {
                countScores(card, page, labels, cases);
            } else {
                countOutcomes(judge, page, cases);
            }
        }
    }

    private void countTubes(Model model, Layout layout, Page page, int[] labels, long[] cases) {
        boolean[] covered = new boolean[page.size()];
        for (int tube = 0; tube < tubes.length; tube++) {
            int[] met = page.count(layout.items(tube));
            count(tubes[tube], met, labels, cases, page.size());
            if (model.decision() instanceof TubeSystem system) {
                cover(system.rules().get(tube), met, labels, covered);
            }
        }
        for (int row = 0; model.decision() instanceof TubeSystem && row < page.size(); row++) {
            uncovered += covered[row] ? 0 : cases[row];
        }
    }

    private void countScores(ScorecardJudge card, Page page, int[] labels, long[] cases) {
        int[][] sums = card.sums(page);
        boolean twoClasses = answers.length - 1 == 2;
        // The last score met of each remainder, which spares nearly all searches of the map.
        int[] recent = new int[RECENT_SCORES];
        long[][] byClass = new long[RECENT_SCORES][];
        for (int row = 0; row < page.size(); row++) {
            answers[card.leader(sums, row)] += cases[row];
            if (twoClasses) {
                int score = card.score(sums, row);
                int slot = score & (RECENT_SCORES - 1);
                if (byClass[slot] == null || recent[slot] != score) {
                    recent[slot] = score;
                    byClass[slot] = scores.computeIfAbsent(score, unseen -> new long[2]);
                }
                byClass[slot][labels[row]] += cases[row];
            }
        }
    }

    private void countOutcomes(Judge judge, Page page, long[] cases) {
        int[][] sums = judge.sums(page);
        for (int row = 0; row < page.size(); row++) {
            int outcome = Judge.outcome(judge.decide(sums, row));
            answers[outcome == Judge.REFUSED ? answers.length - 1 : outcome] += cases[row];
        }
    }

    private static void count(long[][] counts, int[] places, int[] labels, long[] cases, int rows) {
        for (int row = 0; row < rows; row++) {
            counts[places[row]][labels[row]] += cases[row];
        }
    }

    /** A pure tube covers only the rows of its own class. */
    private static void cover(TubeSystem.Member member, int[] met, int[] labels, boolean[] covered) {
        int needed = member.tube().atLeast();
        for (int row = 0; row < covered.length; row++) {
            covered[row] |=
                    met[row] >= needed && (member instanceof TubeSystem.Impure || labels[row] == member.forClass());
        }
    }

    private static void add(long[][][] sums, long[][][] more) {
        for (int i = 0; i < sums.length; i++) {
            for (int j = 0; j < sums[i].length; j++) {
                add(sums[i][j], more[i][j]);
            }
        }
    }

    static long[] add(long[] sums, long[] more) {
        Arrays.setAll(sums, i -> sums[i] + more[i]);
        return sums;
    }
}
