package org.tubes.scorecard.points;

import java.util.Arrays;
import java.util.Locale;
import java.util.TreeMap;
import org.tubes.api.Block;
import org.tubes.api.BlockSum;
import org.tubes.api.Constraints;
import org.tubes.api.Recognizer;
import org.tubes.api.TrainingSet;
import org.tubes.api.Verdicts;
import org.tubes.model.InputException;
import org.tubes.model.Scorecard;
import org.tubes.recognizer.Recognizers;

/** Moves the positive class's start as little as it takes to meet the floors on sensitivity and specificity. */
public final class Floors {
    private static final double SLACK = 1e-12;

    private Floors() {}

    public static Scorecard meet(Scorecard card, TrainingSet data, Constraints constraints) {
        if (constraints.minSensitivity() == 0 && constraints.minSpecificity() == 0) {
            return card;
        }
        TreeMap<Integer, double[]> needs = data.sum(new Needs(
                Recognizers.of(new org.tubes.model.Model("", data.classes(), data.fields(), card, new org.tubes.model.Provenance("", java.util.Map.of(), java.util.Map.of(), java.util.List.of(), 0, false))),
                constraints.positive(),
                data.classes().size()));
        needs.putIfAbsent(0, new double[2]);
        needs.put(needs.firstKey() - 1, new double[2]);
        double[] all = new double[2];
        needs.values().forEach(weights -> Needs.add(all, weights));
        double[] called = new double[2];
        Integer best = null;
        double reached = 0;
        for (int raise = needs.firstKey(); raise <= needs.lastKey(); raise++) {
            Needs.add(called, needs.getOrDefault(raise, new double[2]));
            if (called[1] >= constraints.minSensitivity() * all[1] * (1 - SLACK)) {
                double specificity = 1 - called[0] / all[0];
                reached = Math.max(reached, specificity);
                if (specificity >= constraints.minSpecificity() - SLACK
                        && (best == null || Math.abs(raise) < Math.abs(best))) {
                    best = raise;
                }
            }
        }
        if (best == null) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "no scorecard found meets both floors: at a sensitivity of %s its specificity is at most %.3f; "
                            + "lower a floor, or allow a larger model with --detail or looser caps",
                    constraints.minSensitivity(),
                    Math.floor(reached * 1000) / 1000));
        }
        java.util.List<Integer> start = new java.util.ArrayList<>(card.start());
        int moved = start.size() == 2 ? 1 - constraints.positive() : constraints.positive();
        start.set(moved, start.get(moved) + (start.size() == 2 ? -best : best));
        return card.startingWith(start);
    }

    /** The weight of other rows and of positive ones, by how many more points they need to be called positive. */
    private record Needs(Recognizer recognizer, int positive, int classes)
            implements BlockSum<TreeMap<Integer, double[]>> {
        @Override
        public TreeMap<Integer, double[]> over(Block block) {
            Verdicts verdicts = recognizer.predict(block.features());
            int[] needs = new int[block.size()];
            Arrays.setAll(needs, row -> need(verdicts, row));
            int least = Arrays.stream(needs).min().orElse(0);
            double[][] weights = new double[Arrays.stream(needs).max().orElse(0) - least + 1][2];
            for (int row = 0; row < needs.length; row++) {
                weights[needs[row] - least][block.labels().get(row) == positive ? 1 : 0] += block.weight(row);
            }
            TreeMap<Integer, double[]> byNeed = new TreeMap<>();
            for (int i = 0; i < weights.length; i++) {
                byNeed.put(least + i, weights[i]);
            }
            return byNeed;
        }

        private int need(Verdicts verdicts, int row) {
            int rival = Integer.MIN_VALUE;
            for (int k = 0; k < classes; k++) {
                // A tie goes to the class listed first.
                rival = k == positive ? rival : Math.max(rival, verdicts.points(row, k) + (k < positive ? 1 : 0));
            }
            return rival - verdicts.points(row, positive);
        }

        @Override
        public TreeMap<Integer, double[]> plus(TreeMap<Integer, double[]> earlier, TreeMap<Integer, double[]> later) {
            later.forEach((need, weights) -> earlier.merge(need, weights, Needs::add));
            return earlier;
        }

        static double[] add(double[] sums, double[] weights) {
            sums[0] += weights[0];
            sums[1] += weights[1];
            return sums;
        }
    }
}
