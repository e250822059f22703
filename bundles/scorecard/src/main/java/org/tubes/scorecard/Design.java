package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The levels of a model's terms, several to a byte, so that one pass over the rows serves up to eight terms. */
final class Design {
    private final Sample sample;
    private final List<Group> groups = new ArrayList<>();
    private final int[] widths;

    /** The terms from {@code first} up to {@code end}, the first in the lowest bits. */
    private static final class Group {
        final int first;
        final byte[] codes;
        int end;
        int bits;

        Group(int first, int rows) {
            this.first = first;
            codes = new byte[rows];
        }
    }

    Design(Sample sample, List<Term> terms) {
        this.sample = sample;
        widths = new int[terms.size()];
        for (int t = 0; t < widths.length; t++) {
            widths[t] = Integer.SIZE
                    - Integer.numberOfLeadingZeros(terms.get(t).shape.steps());
            if (t == 0 || groups.get(groups.size() - 1).bits + widths[t] > Byte.SIZE) {
                groups.add(new Group(t, sample.rows));
            }
            Group group = groups.get(groups.size() - 1);
            pack(terms.get(t).levels, group.bits, group.codes);
            group.bits += widths[t];
            group.end = t + 1;
        }
    }

    private static void pack(byte[] levels, int shift, byte[] codes) {
        for (int row = 0; row < codes.length; row++) {
            codes[row] = (byte) (codes[row] | (levels[row] << shift));
        }
    }

    /** For each row, e to the power of class k's logits. The terms must have this design's levels. */
    double[] odds(List<Term> terms, int k, double start) {
        double[][] factors = new double[groups.size()][];
        Arrays.setAll(factors, g -> factors(groups.get(g), terms, k));
        double[] odds = new double[sample.rows];
        sample.each((from, to) -> {
            Arrays.fill(odds, from, to, Math.exp(start));
            for (int g = 0; g < factors.length; g++) {
                Fit.multiply(odds, factors[g], groups.get(g).codes, from, to);
            }
        });
        return odds;
    }

    private double[] factors(Group group, List<Term> terms, int k) {
        double[] factors = new double[1 << group.bits];
        factors[0] = 1;
        for (int t = group.first, filled = 1; t < group.end; filled <<= widths[t++]) {
            double factor = Math.exp(terms.get(t).logits[k]);
            for (int code = filled; code < filled << widths[t]; code++) {
                factors[code] = factors[code - filled] * factor;
            }
        }
        return factors;
    }

    /** The moments of each term and, last, of a level that is always 0. */
    Moments[] moments(Slopes slopes) {
        int terms = widths.length;
        double[] sums = sample.sum((from, to) -> sums(slopes, from, to));
        Moments[] moments = new Moments[terms + 1];
        Arrays.setAll(
                moments,
                t -> new Moments(
                        sums[3 * terms + 3], sums[3 * terms + 4], sums[3 * t], sums[3 * t + 1], sums[3 * t + 2]));
        return moments;
    }

    private double[] sums(Slopes slopes, int from, int to) {
        double[] sums = new double[3 * widths.length + 5];
        double[] pairs = new double[2 << Byte.SIZE];
        if (groups.isEmpty()) {
            tally(slopes, new byte[to], pairs, from, to);
        }
        for (Group group : groups) {
            Arrays.fill(pairs, 0, 2 << group.bits, 0);
            tally(slopes, group.codes, pairs, from, to);
            // Reads off the term in the highest bits, then folds the histogram onto the bits below.
            for (int t = group.end - 1, size = 1 << group.bits; t >= group.first; t--) {
                size >>= widths[t];
                for (int level = 1; level < 1 << widths[t]; level++) {
                    double g = 0;
                    double h = 0;
                    for (int low = 0, high = 2 * level * size; low < 2 * size; low += 2, high += 2) {
                        g += pairs[high];
                        h += pairs[high + 1];
                        pairs[low] += pairs[high];
                        pairs[low + 1] += pairs[high + 1];
                    }
                    sums[3 * t] += level * g;
                    sums[3 * t + 1] += level * h;
                    sums[3 * t + 2] += level * level * h;
                }
            }
        }
        System.arraycopy(pairs, 0, sums, sums.length - 2, 2);
        return sums;
    }

    private static void tally(Slopes slopes, byte[] codes, double[] pairs, int from, int to) {
        for (int row = from; row < to; row++) {
            int slot = 2 * (codes[row] & 0xFF);
            pairs[slot] += slopes.slope[row];
            pairs[slot + 1] += slopes.curve[row];
        }
    }
}
