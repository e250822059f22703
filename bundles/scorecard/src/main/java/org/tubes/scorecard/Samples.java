package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.api.Block;
import org.tubes.api.Constraints;
import org.tubes.api.Run;
import org.tubes.api.TrainingSet;
import org.tubes.api.Verdicts;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;

/** Chooses the rows that the search sees, so that its time and memory do not grow with the table. */
final class Samples {
    /** A table up to this size is searched whole, and a larger one through a sample of about this size. */
    static final int ROWS = 1 << 16;

    private static final int PILOT_ROWS = ROWS / 8;
    private static final double NEAR_MISS = 0.35;

    private Samples() {}

    static Sample of(TrainingSet data, Run run) {
        if (data.rows() <= ROWS) {
            Block whole = data.whole();
            double[] noise = new double[whole.size()];
            Arrays.fill(noise, 1);
            return new Sample(whole, noise, data, run.seed(), run.workers());
        }
        // A pilot model, learned from a small sample, finds the rows that deserve a place in the real one.
        List<Double> shares = data.classRows().stream()
                .map(rows -> (rows + 0.5) / data.rows())
                .toList();
        int classes = shares.size();
        Scorecard blind = Starts.card(
                new int[classes], List.of(), 1, shares.stream().map(Math::log).toList());
        double doubt = shares.stream()
                .mapToDouble(share -> share * Math.abs(1 - share))
                .sum();
        run.listener().progress("sampling " + data.rows() + " rows");
        Sample small = Draw.sample(data, blind, doubt, PILOT_ROWS, run.seed(), run.workers());
        Constraints free = Constraints.none(classes);
        Search pilot = new Search(small, run, 2, Caps.of(free));
        pilot.improve();
        Scorecard guide = blurred(new Writer(pilot.fit(), free, true).tidied());
        return Draw.sample(data, guide, meanDoubt(guide, small, data), ROWS, run.seed() + 1, run.workers());
    }

    /** The card with some points for rows one item short of a tube: those rows decide where its cuts lie. */
    private static Scorecard blurred(Scorecard card) {
        List<ScoredTube> tubes = new ArrayList<>();
        for (ScoredTube tube : card.rules()) {
            List<ScoredTube.Step> steps = new ArrayList<>(tube.steps());
            ScoredTube.Step first = steps.get(0);
            if (first.atLeast() > 1) {
                steps.add(
                        0,
                        new ScoredTube.Step(
                                first.atLeast() - 1,
                                first.points().stream()
                                        .map(points -> (int) (NEAR_MISS * points))
                                        .toList()));
            }
            tubes.add(new ScoredTube(tube.items(), steps, List.of()));
        }
        return new Scorecard(card.start(), tubes, card.odds(), null);
    }

    private static double meanDoubt(Scorecard guide, Sample sample, TrainingSet data) {
        Verdicts verdicts = Scoring.recognizer(guide, data).predict(sample.block.features());
        double doubt = 1;
        double all = 1;
        for (int row = 0; row < sample.rows; row++) {
            doubt += sample.weights[row] * (1 - verdicts.probability(row, sample.labels[row]));
            all += sample.weights[row];
        }
        return doubt / all;
    }
}
