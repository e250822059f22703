package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.api.Constraints;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;

/** Gives new points to the tubes of a scorecard. Steps that rose evenly still do. */
final class Refit {
    private static final int SWEEPS = 30;

    private Refit() {}

    static Scorecard of(Scorecard card, Sample sample, Constraints constraints, boolean fine) {
        List<Term> terms = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (int owner = 0; owner < card.rules().size(); owner++) {
            ScoredTube tube = card.rules().get(owner);
            int[] items = tube.items().stream().mapToInt(sample.items::given).toArray();
            List<ScoredTube.Step> steps = tube.steps();
            for (int first = 0, end = 1; first < steps.size(); first = end++) {
                int low = steps.get(first).atLeast() - 1;
                double[] rise = rise(tube, low + 1, sample.classes);
                while (end < steps.size()
                        && end - first < Shape.MAX_STEPS
                        && steps.get(end).atLeast() == low + 1 + end - first
                        && Arrays.equals(rise, rise(tube, steps.get(end).atLeast(), sample.classes))) {
                    end++;
                }
                terms.add(Term.of(sample, new Shape(items, low, low + end - first), faint(rise, sample)));
                owners.add(owner);
            }
        }
        Fit fit = Fit.of(sample, terms, Fit.of(sample).start);
        // The ridge follows the fit, so it is set again once the fit is near.
        for (int pass = 0; pass < 2; pass++) {
            Prices prices = new Prices(fit, 1, Planner.FINAL_STIFFNESS, true);
            fit = new Newton(fit, prices, 0).settle(SWEEPS, Newton.NO_OFFERS).fit();
        }
        return new Writer(fit, constraints, fine).into(card.rules(), owners);
    }

    private static double[] rise(ScoredTube tube, int met, int classes) {
        double[] rise = new double[classes];
        Arrays.setAll(rise, k -> tube.points(met, k) - tube.points(met - 1, k));
        return rise;
    }

    /** Logits to start from: next to nothing, for the classes that the step gave points to, or for all if for none. */
    private static double[] faint(double[] rise, Sample sample) {
        boolean none = sample.classes == 2 || Arrays.stream(rise).allMatch(points -> points == 0);
        double[] logits = new double[rise.length];
        Arrays.setAll(logits, k -> k >= sample.firstScoredClass() && (none || rise[k] != 0) ? Term.FAINT : 0);
        return logits;
    }
}
