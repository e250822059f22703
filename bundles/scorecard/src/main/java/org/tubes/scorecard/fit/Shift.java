package org.tubes.scorecard.fit;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.Indicator;

/** A change to one class's logit: a constant, and an amount for each bin of some columns and tubes. */
public final class Shift {
    /** Four factors of this size still have a finite product, so none is ever NaN. */
    private static final double LARGEST_AMOUNT = 150;

    public final Map<Binned, double[]> byBin = new LinkedHashMap<>();
    public double constant;

    public Shift(double constant) {
        this.constant = constant;
    }

    public void add(Indicator indicator, double amount) {
        if (amount != 0) {
            double[] amounts = byBin.computeIfAbsent(indicator.on, on -> new double[on.bins()]);
            for (int bin : indicator.bins) {
                amounts[bin] += amount;
            }
        }
    }

    /** The same, less the mean change over all {@code cases}. */
    public void addCentred(Indicator indicator, double amount, double cases) {
        add(indicator, amount);
        constant -= amount * indicator.cases() / cases;
    }

    /** Writes what each row's odds are multiplied by: a product over its bins, so that no row needs an exponential. */
    void factors(double[] ofRow) {
        Arrays.fill(ofRow, factor(constant));
        List<Binned> terms = List.copyOf(byBin.keySet());
        int next = 0;
        // Four at a time, since reading and writing the products costs more than looking the factors up.
        for (; next + 4 <= terms.size(); next += 4) {
            multiply(ofRow, terms.get(next), terms.get(next + 1), terms.get(next + 2), terms.get(next + 3));
        }
        for (Binned on : terms.subList(next, terms.size())) {
            multiply(ofRow, on.binOfRow, factors(on));
        }
    }

    private void multiply(double[] ofRow, Binned a, Binned b, Binned c, Binned d) {
        double[] ofA = factors(a);
        double[] ofB = factors(b);
        double[] ofC = factors(c);
        double[] ofD = factors(d);
        for (int row = 0; row < ofRow.length; row++) {
            ofRow[row] *= (ofA[a.binOfRow[row]] * ofB[b.binOfRow[row]]) * (ofC[c.binOfRow[row]] * ofD[d.binOfRow[row]]);
        }
    }

    static void multiply(double[] ofRow, char[] binOfRow, double[] factors) {
        for (int row = 0; row < ofRow.length; row++) {
            ofRow[row] *= factors[binOfRow[row]];
        }
    }

    private double[] factors(Binned on) {
        double[] amounts = Objects.requireNonNull(byBin.get(on));
        double[] factors = new double[amounts.length];
        for (int bin = 0; bin < factors.length; bin++) {
            factors[bin] = bin > 0 && amounts[bin] == amounts[bin - 1] ? factors[bin - 1] : factor(amounts[bin]);
        }
        return factors;
    }

    private static double factor(double amount) {
        return Math.exp(Math.max(-LARGEST_AMOUNT, Math.min(LARGEST_AMOUNT, amount)));
    }
}
