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
        for (int first = 0; first < block.size(); first += Page.ROWS) {
            page.load(first, Math.min(Page.ROWS, block.size() - first));
            for (int row = 0; row < page.size(); row++) {
                labels[row] = block.labels().get(first + row);
                cases[row] = block.count(first + row);
            }
            for (int column = 0; column < regions.length; column++) {
                count(regions[column], page.regions(column), labels, cases, page.size());
            }
            boolean[] covered = new boolean[page.size()];
            for (int tube = 0; tube < tubes.length; tube++) {
                int[] met = page.count(layout.items(tube));
                count(tubes[tube], met, labels, cases, page.size());
                if (model.decision() instanceof TubeSystem system) {
                    cover(system.rules().get(tube), met, labels, covered);
                }
            }
            int[][] sums = judge.sums(page);
            for (int row = 0; row < page.size(); row++) {
                uncovered += covered[row] ? 0 : cases[row];
                if (judge instanceof ScorecardJudge card) {
                    answers[card.leader(sums, row)] += cases[row];
                    if (classes == 2) {
                        scores.computeIfAbsent(card.score(sums, row), score -> new long[2])[labels[row]] += cases[row];
                    }
                } else {
                    int outcome = Judge.outcome(judge.decide(sums, row));
                    answers[outcome == Judge.REFUSED ? classes : outcome] += cases[row];
                }
            }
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
