package org.tubes.scorecard.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tubes.scorecard.bins.CategoryBins;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.fit.Derivatives;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Ledger;
import org.tubes.scorecard.fit.Prices;

/**
 * The changes to one class's tables that promise the most, each judged on its own column's histogram: split a line,
 * move a cut, regroup categories, or give gaps a line. The selection then judges them together.
 */
public final class Offers {
    private static final int FEWEST_OFFERS = 16;

    /** An offer need earn only this share of its price here, since moving the other columns adds to its gain. */
    private static final double LENIENCY = 0.3;

    private final Derivatives derivatives;
    private final Ledger ledger;
    private final Prices prices;
    private final double fewest;
    private final List<Offer> offers = new ArrayList<>();

    private record Offer(Indicator indicator, double promise) {}

    private Offers(Derivatives derivatives, Ledger ledger, Fit.Rules rules) {
        this.derivatives = derivatives;
        this.ledger = ledger;
        prices = rules.prices();
        fewest = rules.fewest();
    }

    public static List<Indicator> of(Sample sample, Fit fit, int k, Derivatives derivatives, Fit.Rules rules) {
        derivatives.sumColumns(sample);
        List<List<Map.Entry<Indicator, Double>>> tables = new ArrayList<>();
        sample.columns.forEach(column -> tables.add(new ArrayList<>(0)));
        for (Map.Entry<Indicator, Double> entry : fit.coefficients(k).entrySet()) {
            if (entry.getKey().on instanceof ColumnBins column) {
                tables.get(column.id).add(entry);
            }
        }
        Offers all = new Offers(derivatives, fit.ledger, rules);
        for (ColumnBins column : sample.columns) {
            if (column.ordered()) {
                all.cuts(column, tables.get(column.id));
            } else {
                all.groups((CategoryBins) column, tables.get(column.id));
            }
        }
        return all.offers.stream()
                .sorted(Comparator.comparingDouble(offer -> -offer.promise()))
                .limit(FEWEST_OFFERS + fit.coefficients(k).size() / 2)
                .map(Offer::indicator)
                .toList();
    }

    /** The gain of adding an amount to some rows' logit. */
    private double move(long part, double amount) {
        return amount * (derivatives.gradient(part) - amount * derivatives.hessian(part) / 2);
    }

    private void cuts(ColumnBins column, List<Map.Entry<Indicator, Double>> table) {
        long[] sums = derivatives.of(column);
        long[] below = new long[column.end + 1];
        double[] casesBelow = new double[column.end + 1];
        for (int bin = 1; bin < column.end; bin++) {
            below[bin + 1] = below[bin] + sums[bin];
            casesBelow[bin + 1] = casesBelow[bin] + column.cases[bin];
        }
        int[] cuts = new int[table.size() + 2];
        double[] rises = new double[cuts.length];
        int count = 1;
        cuts[0] = 1;
        for (Map.Entry<Indicator, Double> entry : table) {
            if (entry.getKey().side != 0) {
                cuts[count] = entry.getKey().cut;
                rises[count++] = entry.getKey().side * entry.getValue();
            }
        }
        cuts[count] = column.end;
        Line line = new Line(column, below, casesBelow);
        for (int i = 1; i <= count; i++) {
            line.split(cuts[i - 1], cuts[i], rises[i - 1], rises[i], count == 1 ? 1 : 0);
            if (i < count) {
                line.shift(cuts[i - 1], cuts[i], cuts[i + 1], rises[i]);
            }
        }
        for (int bin = 0; bin < column.bins(); bin = bin == 0 ? column.end : bin + 1) {
            if (column.cases[bin] >= (bin == 0 ? fewest : 1)) {
                double gain = derivatives.gain(sums[bin], sums[bin] + below[column.end], prices.precision(column, 0));
                double promise = Math.abs(gain) - LENIENCY * ledger.linePrice(column, bin, prices);
                if (promise > 0) {
                    offers.add(new Offer(Indicator.of(column, bin), promise));
                }
            }
        }
    }

    /** A column of ordered bins, with the sums below each cut. */
    private final class Line {
        private final ColumnBins column;
        private final long[] below;
        private final double[] casesBelow;

        Line(ColumnBins column, long[] below, double[] casesBelow) {
            this.column = column;
            this.below = below;
            this.casesBelow = casesBelow;
        }

        private boolean leavesEnough(int from, int cut, int to) {
            return column.fixed(cut)
                    || (casesBelow[cut] - casesBelow[from] >= fewest && casesBelow[to] - casesBelow[cut] >= fewest);
        }

        /** Offers the best cut in a band, given how the table rises at its two ends; then {@code depth} more levels. */
        void split(int from, int to, double before, double after, int depth) {
            int best = 0;
            double most = 0;
            double bestRise = 0;
            double ridge = prices.precision(column, 0);
            for (int cut = from + 1; cut < to; cut++) {
                double rise = derivatives.gain(below[to] - below[cut], below[to] - below[from], ridge);
                if (Math.abs(rise) > most && leavesEnough(from, cut, to) && rise * column.direction() >= 0) {
                    int turns = before * after < 0 ? 0 : (rise * before < 0 ? 1 : 0) + (rise * after < 0 ? 1 : 0);
                    double promise = Math.abs(rise)
                            - LENIENCY * ledger.linePrice(column, cut, prices)
                            - turns * prices.turn(column) / 2;
                    if (promise > most) {
                        most = promise;
                        best = cut;
                        bestRise = rise;
                    }
                }
            }
            if (best > 0) {
                offers.add(new Offer(column.step(best), most));
                if (depth > 0) {
                    split(from, best, before, bestRise, depth - 1);
                    split(best, to, bestRise, after, depth - 1);
                }
            }
        }

        /** Offers a better place for a cut, between its neighbours. */
        void shift(int from, int cut, int to, double rise) {
            int best = 0;
            double saved = prices.line(column, cut);
            double most = 0;
            for (int other = from + 1; other < to; other++) {
                double gain =
                        other < cut ? move(below[cut] - below[other], rise) : move(below[other] - below[cut], -rise);
                if (other != cut && gain + saved > most && leavesEnough(from, other, to)) {
                    gain += saved - ledger.linePrice(column, other, prices);
                    if (gain > most) {
                        most = gain;
                        best = other;
                    }
                }
            }
            if (best > 0) {
                offers.add(new Offer(column.step(best), most + prices.cut()));
            }
        }
    }

    private void groups(CategoryBins column, List<Map.Entry<Indicator, Double>> table) {
        long[] sums = derivatives.of(column);
        long[] lineOfBin = new long[column.bins()];
        for (int i = 0; i < table.size(); i++) {
            for (int bin : table.get(i).getKey().bins) {
                lineOfBin[bin] ^= 1L << i;
            }
            regroup(column, table.get(i).getKey(), table.get(i).getValue(), sums);
        }
        Arrays.stream(lineOfBin).distinct().forEach(line -> {
            int[] bins = IntStream.range(0, column.bins())
                    .filter(bin -> lineOfBin[bin] == line && column.cases[bin] > 0)
                    .toArray();
            if (bins.length > 1) {
                splitOff(column, bins, sums);
            }
        });
    }

    /** Offers the categories of a line that lie furthest above the rest of it, and those furthest below. */
    private void splitOff(CategoryBins column, int[] bins, long[] sums) {
        long whole = 0;
        double cases = 0;
        for (int bin : bins) {
            whole += sums[bin];
            cases += column.cases[bin];
        }
        double ridge = prices.precision(column, 0);
        long[] keys = new long[bins.length];
        for (int i = 0; i < bins.length; i++) {
            // Sorts by the signed gain of each category alone, which puts small uncertain ones in the middle.
            int bits = Float.floatToIntBits((float) derivatives.gain(sums[bins[i]], whole, ridge));
            keys[i] = (long) (bits ^ (bits >> 31 >>> 1)) << 32 | bins[i];
        }
        Arrays.sort(keys);
        for (int end = 0; end < 2; end++) {
            int[] order = new int[bins.length];
            long part = 0;
            double inPart = 0;
            double price = 0;
            double most = Double.NEGATIVE_INFINITY;
            double promise = 0;
            int best = 0;
            for (int i = 0; i + 1 < bins.length; i++) {
                order[i] = (int) keys[end == 0 ? i : bins.length - 1 - i];
                if (order[i] > column.categories()) {
                    break;
                }
                part += sums[order[i]];
                inPart += column.cases[order[i]];
                price += ledger.linePrice(column, order[i], prices);
                double gain = Math.abs(derivatives.gain(part, whole, ridge));
                if (gain - price > most && inPart >= fewest && cases - inPart >= fewest) {
                    most = gain - price;
                    promise = gain - LENIENCY * price;
                    best = i + 1;
                }
            }
            if (promise > 0) {
                offers.add(new Offer(Indicator.of(column, Arrays.copyOf(order, best)), promise));
            }
        }
    }

    /** Offers a group with each category in or out, as it would choose for itself. */
    private void regroup(CategoryBins column, Indicator group, double coefficient, long[] sums) {
        int[] chosen = new int[column.bins()];
        int count = 0;
        double promise = 0;
        for (int bin = 0, next = 0; bin <= column.categories(); bin++) {
            boolean member = next < group.bins.length && group.bins[next] == bin;
            next += member ? 1 : 0;
            double gain = member
                    ? move(sums[bin], -coefficient) + prices.line(column, bin)
                    : move(sums[bin], coefficient) - ledger.linePrice(column, bin, prices);
            promise += Math.max(0, gain);
            chosen[count] = bin;
            count += member != gain > 0 ? 1 : 0;
        }
        if (promise > 0 && count > 0) {
            offers.add(new Offer(Indicator.of(column, Arrays.copyOf(chosen, count)), promise + prices.cut()));
        }
    }
}
