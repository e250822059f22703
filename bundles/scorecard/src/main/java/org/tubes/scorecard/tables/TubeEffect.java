package org.tubes.scorecard.tables;

import java.util.Arrays;
import org.tubes.scorecard.bins.Indicator;

/** One step of a tube. It was the best of many that were tried, so it is shrunk by what that choice may have added. */
final class TubeEffect extends Effect {
    /** The share of a tube's price that chance is taken to have added to its gain. */
    private static final double WINNERS_CURSE = 0.2;

    private final int cut;

    /** The χ² that chance would give. */
    private final double chance;

    TubeEffect(Indicator step, double logit, double price) {
        super(step.on, new double[step.on.bins()]);
        cut = step.cut;
        chance = 1 + 2 * WINNERS_CURSE * price;
        Arrays.fill(logits, cut, logits.length, logit);
    }

    @Override
    double[] posterior(double[] weighted, double[] precisions) {
        double outside = Arrays.stream(precisions, 0, cut).sum();
        double inside = Arrays.stream(precisions, cut, logits.length).sum();
        double below = Arrays.stream(weighted, 0, cut).sum();
        double above = Arrays.stream(weighted, cut, logits.length).sum();
        double gap = above / inside - below / outside;
        double shrunk = gap * gap * gap / (gap * gap + chance * (1 / inside + 1 / outside));
        double level = (below + above - inside * shrunk) / (inside + outside);
        double[] posterior = new double[logits.length];
        Arrays.setAll(posterior, bin -> bin < cut ? level : level + shrunk);
        return posterior;
    }
}
