package org.tubes.scorecard.tubes;

import java.util.Arrays;
import org.tubes.api.Run;
import org.tubes.scorecard.fit.Prices;
import org.tubes.search.Counter;

/** Steps from tube to tube. Ψ proposes the steps, and of those the one whose gain most exceeds its price is kept. */
record Climb(Items rules, Residuals residuals, Run run, int k, int maxItems, double perItem) {
    // As shares of an item's price: what a step must gain, what a gamble may lose, and what a tube worth following
    // gains.
    private static final double LEAST_STEP = 0.05;
    private static final double STAKE = 0.5;
    private static final double PROMISING = 0.3;

    /** A gamble may also lose this share of the best tube's worth. */
    private static final double STAKED_SHARE = 0.2;

    private static final int GAMBLES = 2;

    /** A start on those of some features that may be items together. */
    Shape start(int[] features, int atLeast, int sign) {
        int[] items = {};
        for (int feature : features) {
            if (rules.fits(feature, items, -1, sign) && !Items.implied(feature, items, -1, residuals)) {
                items = Arrays.copyOf(items, items.length + 1);
                items[items.length - 1] = feature;
            }
        }
        return measured(new Shape(items, Math.min(atLeast, items.length), sign, 0));
    }

    /** Formula (5): the tube on these items with the largest Ψ. */
    Shape withBestRadius(int[] items, int sign) {
        Counter met = residuals.count(items);
        Shape best = Shape.NONE;
        double most = Double.NEGATIVE_INFINITY;
        for (int atLeast = items.length; atLeast > 0; atLeast--) {
            long inside = residuals.sum(met.atLeast(atLeast));
            double quality = residuals.quality(run.psi(), inside, sign);
            if (quality > most) {
                most = quality;
                best = new Shape(items, atLeast, sign, residuals.gain(inside, sign));
            }
        }
        return best;
    }

    /** With its gain on these points. */
    Shape measured(Shape tube) {
        long inside = residuals.sum(residuals.count(tube.items()).atLeast(tube.atLeast()));
        return charged(new Shape(tube.items(), tube.atLeast(), tube.sign(), residuals.gain(inside, tube.sign())));
    }

    /** With its gain less what its doubtful items cost. */
    private Shape charged(Shape tube) {
        double surcharge = Prices.DOUBTFUL_ITEM * perItem * rules.sample.doubtful(tube.items(), k, tube.sign());
        return new Shape(tube.items(), tube.atLeast(), tube.sign(), tube.gain() - surcharge);
    }

    /**
     * The best tube of two or more items on the way. A few additions may lose, to cross a plateau; a full tube may take
     * one item too many if it then drops another.
     */
    Shape from(Shape start) {
        Shape best = Shape.NONE;
        Shape tube = start;
        int gambles = 0;
        for (int turn = 0; turn < 6 * maxItems + 8 && run.proceed(); turn++) {
            int size = tube.items().length;
            if (size >= 2 && size <= maxItems && beats(tube, best)) {
                best = tube;
                gambles = 0;
            }
            if (size >= 2 && best.gain() < PROMISING * size * perItem) {
                break;
            }
            Surface surface = new Surface(tube, rules, residuals, run);
            Shape longer = size > maxItems ? Shape.NONE : charged(surface.longer());
            tube = size < 2
                    ? longer
                    : better(
                            charged(surface.shorter()),
                            size > maxItems ? Shape.NONE : better(longer, charged(surface.moved())));
            if (!beats(tube, best)) {
                double stake = STAKE * perItem + STAKED_SHARE * Math.max(0, best.worth(perItem));
                if (gambles++ >= GAMBLES || !(longer.worth(perItem) > best.worth(perItem) - stake)) {
                    break;
                }
                tube = longer;
            }
        }
        return best;
    }

    private boolean beats(Shape one, Shape other) {
        return one.worth(perItem) > other.worth(perItem) + LEAST_STEP * perItem;
    }

    private Shape better(Shape one, Shape other) {
        return other.worth(perItem) > one.worth(perItem) ? other : one;
    }
}
