package org.tubes.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.tubes.api.Verdicts;

/** Adds up a scorecard's probabilities and leads. */
final class ScoreTally {
    private static final int BINS = 10;
    /** Keeps the loss finite for a class that the model has never seen. */
    private static final double LEAST_PROBABILITY = 1e-15;

    private final List<Ranking> rankings = new ArrayList<>();
    private final Reliability ofSecondClass = new Reliability();
    private final Reliability ofLeader = new Reliability();
    private final Leads leads = new Leads();
    private double loss;
    private long rows;

    /** {@code ofAnswer} turns the model's class indexes into the numbers in which {@code truth} is given. */
    void add(Verdicts verdicts, int row, int[] ofAnswer, int truth) {
        int leader = verdicts.leader(row);
        double ofTruth = 0;
        for (int c = 0; c < ofAnswer.length; c++) {
            double probability = verdicts.probability(row, c);
            boolean right = ofAnswer[c] == truth;
            while (rankings.size() <= ofAnswer[c]) {
                rankings.add(new Ranking());
            }
            rankings.get(ofAnswer[c]).add(probability, right);
            ofTruth = right ? probability : ofTruth;
            if (ofAnswer[c] == 1) {
                ofSecondClass.add(probability, right);
            }
            if (c == leader) {
                ofLeader.add(probability, right);
                leads.add(verdicts.lead(row), right, probability);
            }
        }
        loss -= Math.log(Math.max(ofTruth, LEAST_PROBABILITY));
        rows++;
    }

    Optional<Figures.Scores> figures(List<String> classes) {
        if (rows == 0) {
            return Optional.empty();
        }
        List<OptionalDouble> auc = IntStream.range(0, classes.size())
                .mapToObj(c -> c < rankings.size() ? rankings.get(c).auc() : OptionalDouble.empty())
                .toList();
        List<Figures.Cutoff> tradeOff = leads.levels().stream()
                .map(level -> new Figures.Cutoff(
                        level.minLead(), new Rate(level.rows(), rows), new Rate(level.wrong(), level.rows())))
                .toList();
        boolean two = rankings.size() == 2;
        return Optional.of(new Figures.Scores(
                loss / rows,
                auc,
                two ? Optional.of(classes.get(1)) : Optional.empty(),
                (two ? ofSecondClass : ofLeader).bins(),
                tradeOff));
    }

    private static final class Reliability {
        private final long[] rows = new long[BINS];
        private final long[] hits = new long[BINS];
        private final double[] predicted = new double[BINS];

        void add(double probability, boolean hit) {
            int bin = Math.min(BINS - 1, (int) (probability * BINS));
            rows[bin]++;
            hits[bin] += hit ? 1 : 0;
            predicted[bin] += probability;
        }

        List<Figures.Bin> bins() {
            return IntStream.range(0, BINS)
                    .filter(bin -> rows[bin] > 0)
                    .mapToObj(bin -> new Figures.Bin(
                            (double) bin / BINS,
                            (bin + 1.0) / BINS,
                            predicted[bin] / rows[bin],
                            new Rate(hits[bin], rows[bin])))
                    .toList();
        }
    }
}
