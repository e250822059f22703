package org.tubes.scorecard;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;

/** Puts a scorecard's starts and odds into their plainest form. */
final class Starts {
    private static final MathContext DIGITS = new MathContext(6);

    private Starts() {}

    /** The lowest start becomes 0, and the odds get six digits. */
    static Scorecard card(int[] start, List<ScoredTube> tubes, double logitPerPoint, List<Double> offsets) {
        int lowest = Arrays.stream(start).min().orElse(0);
        return new Scorecard(
                Arrays.stream(start).mapToObj(points -> points - lowest).toList(),
                tubes,
                new Scorecard.Odds(
                        shortened(logitPerPoint),
                        offsets.stream().map(Starts::shortened).toList()),
                null);
    }

    /** The card with more points for one class. Its answers change, but not its probabilities. */
    static Scorecard raised(Scorecard card, int k, int points) {
        int[] start = card.start().stream().mapToInt(Integer::intValue).toArray();
        start[k] += points;
        List<Double> offsets = new ArrayList<>(card.odds().offsets());
        offsets.set(k, offsets.get(k) - points * card.odds().logitPerPoint());
        return card(start, card.rules(), card.odds().logitPerPoint(), offsets);
    }

    private static double shortened(double value) {
        return new BigDecimal(value).round(DIGITS).doubleValue();
    }
}
