package org.tubes.scorecard.tubes;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.tubes.api.Delta;
import org.tubes.api.Psi;
import org.tubes.api.Run;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;

/**
 * The paper's iteration, one feature at a time. Only rows on a tube's surface can cross it, so σ (4) is taken over
 * them; δ says which features are essential there, and Ψ (5) picks the best longer, shorter and moved tube, each with
 * its radius. Of those three, the one whose gain in likelihood most exceeds its price is kept.
 */
final class Climb {
    private static final Tube NONE = new Tube(new int[0], 0, Double.NEGATIVE_INFINITY);

    private final Cube cube;
    private final Items rules;
    private final Residuals residuals;
    private final long[] own;
    private final int sign;
    private final Psi psi;
    private final Delta delta;
    private final int maxItems;
    private final IntToDoubleFunction price;
    private final double total;

    /** At least {@code atLeast} of the items, with its gain less its price. */
    @SuppressWarnings("ArrayRecordComponent")
    record Tube(int[] items, int atLeast, double worth) {}

    Climb(Cube cube, Items rules, Residuals residuals, int sign, Run run, int maxItems, IntToDoubleFunction price) {
        this.cube = cube;
        this.rules = rules;
        this.residuals = residuals;
        this.sign = sign;
        this.maxItems = maxItems;
        this.price = price;
        own = sign > 0 ? residuals.under : residuals.over;
        psi = run.psi();
        delta = run.delta();
        total = residuals.total * residuals.weights.unit();
    }

    /** The best tube of two or more items on the way from this one. One addition may lose, to cross a plateau. */
    Tube from(int[] items, int atLeast) {
        Tube best = NONE;
        Tube tube = new Tube(items, atLeast, 0);
        int gambles = 0;
        for (int turn = 0; turn < 6 * maxItems + 8; turn++) {
            Surface surface = new Surface(tube.items(), tube.atLeast());
            Tube here = surface.here();
            boolean tooLong = here.items().length > maxItems;
            if (!tooLong && here.worth() > best.worth() + 1e-6) {
                best = here;
                gambles = 0;
            }
            Tube longer = tooLong ? NONE : surface.longer();
            tube = better(surface.shorter(), tooLong ? NONE : better(longer, surface.moved()));
            if (tube.worth() <= best.worth() + 1e-6) {
                double stake = org.tubes.scorecard.T.x4 * price.applyAsDouble(1) + org.tubes.scorecard.T.stake * Math.max(0, best.worth());
                if (gambles++ >= org.tubes.scorecard.T.patience || longer.items().length == 0 || longer.worth() < best.worth() - stake) {
                    break;
                }
                tube = longer;
            }
        }
        return best;
    }

    private static Tube better(Tube one, Tube other) {
        return other.worth() > one.worth() ? other : one;
    }

    /** A tube's rows in three layers: its core, those that only just belong, and those one item short. */
    private final class Surface {
        private final int[] items;
        private final int atLeast;
        private final long core;
        private final long edge;
        private final long near;
        private final long[] edgeMeeting;
        private final long[] nearMeeting;
        private final int edgeRows;
        private final int nearRows;

        private double quality;
        private int index;
        private int feature;
        private int threshold;
        private long held;

        Surface(int[] items, int atLeast) {
            this.items = items;
            this.atLeast = atLeast;
            Counter met = cube.count(items);
            long[] deep = met.atLeast(atLeast + 1);
            long[] inside = met.atLeast(atLeast);
            long[] onEdge = Bits.andNot(inside, deep);
            long[] oneShort = Bits.andNot(met.atLeast(Math.max(0, atLeast - 1)), inside);
            core = residuals.packed(deep, own);
            edge = residuals.packed(onEdge, own);
            near = residuals.packed(oneShort, own);
            edgeMeeting = residuals.packedByFeature(cube, onEdge, own);
            nearMeeting = residuals.packedByFeature(cube, oneShort, own);
            edgeRows = Bits.countBoth(onEdge, own);
            nearRows = Bits.countBoth(oneShort, own);
        }

        Tube here() {
            return tube(items, atLeast, core + edge);
        }

        private Tube tube(int[] chosen, int least, long sums) {
            double worth = residuals.gain(sums) - price.applyAsDouble(chosen.length);
            return new Tube(chosen, least, chosen.length < 2 ? Double.NEGATIVE_INFINITY : worth);
        }

        private void reset() {
            quality = Double.NEGATIVE_INFINITY;
            threshold = 0;
        }

        private double quality(long sums) {
            return psi.quality(residuals.n1(sums), residuals.n2(sums), total, total);
        }

        private void take(double found, int at, int added, int least, long sums) {
            quality = found;
            index = at;
            feature = added;
            threshold = least;
            held = sums;
        }

        /** The tube that Ψ chose: without the item at {@link #index} and with {@link #feature}, where they are not −1. */
        private Tube chosen() {
            if (threshold == 0) {
                return NONE;
            }
            int[] changed = Arrays.copyOf(items, items.length + 1);
            changed[items.length] = feature;
            int length = items.length + (feature < 0 ? 0 : 1);
            if (index >= 0) {
                changed[index] = changed[--length];
            }
            return tube(Arrays.copyOf(changed, length), threshold, held);
        }

        Tube longer() {
            return better(
                    longer(core, edge, edgeMeeting, edgeRows, atLeast + 1),
                    longer(core + edge, near, nearMeeting, nearRows, atLeast));
        }

        private Tube longer(long sure, long layer, long[] meeting, int ownRows, int least) {
            boolean[] implied = new boolean[meeting.length];
            do {
                reset();
                addTo(sure, layer, meeting, ownRows, least, implied);
                if (threshold > 0) {
                    implied[feature] = rules.implied(feature, items, -1);
                }
            } while (threshold > 0 && implied[feature]);
            return chosen();
        }

        /** Tries each feature as the one that decides which rows of a layer join those that are {@code sure}. */
        private void addTo(long sure, long layer, long[] meeting, int ownRows, int least, boolean[] implied) {
            long n1 = (layer >> 32) + 1;
            long n2 = (int) layer + 1;
            for (int candidate = 0; candidate < meeting.length; candidate++) {
                long sums = meeting[candidate];
                if ((sums >> 32) * n2 > (int) sums * n1 && sums != layer) {
                    double found = quality(sure + sums);
                    if (found > quality
                            && !implied[candidate]
                            && rules.fits(candidate, items, -1, sign)
                            && (sums >> 32) + 1 >= n1 * delta.upper((int) sums / (double) n2, ownRows, cube.columns())) {
                        take(found, -1, candidate, least, sure + sums);
                    }
                }
            }
        }

        Tube shorter() {
            reset();
            for (int i = 0; i < items.length && items.length > 2; i++) {
                if (atLeast < items.length) {
                    consider(i, -1, atLeast, core + edge - edgeMeeting[items[i]]);
                }
                if (atLeast > 1) {
                    consider(i, -1, atLeast - 1, core + edge + near - nearMeeting[items[i]]);
                }
            }
            return chosen();
        }

        /** The same number of items, with another radius or one cut in another place. */
        Tube moved() {
            reset();
            quality = quality(core + edge);
            if (atLeast < items.length) {
                consider(-1, -1, atLeast + 1, core);
            }
            if (atLeast > 1) {
                consider(-1, -1, atLeast - 1, core + edge + near);
            }
            for (int i = 0; i < items.length; i++) {
                int item = items[i];
                int end = cube.firstFeature(cube.column(item) + 1);
                for (int other = cube.firstFeature(cube.column(item)) + (item & 1);
                        other < end && cube.isCut(item) && cube.isCut(other);
                        other += 2) {
                    boolean wider = ((item & 1) == 0) == (other > item);
                    long[] layer = wider ? nearMeeting : edgeMeeting;
                    consider(i, other, atLeast, core + edge + layer[other] - layer[item]);
                }
            }
            if (threshold > 0 && feature >= 0 && rules.implied(feature, items, index)) {
                reset();
            }
            return chosen();
        }

        private void consider(int at, int added, int least, long sums) {
            double found = quality(sums);
            if (found > quality && (added < 0 || rules.fits(added, items, at, sign))) {
                take(found, at, added, least, sums);
            }
        }
    }
}
