package org.tubes.scorecard.fit;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.Indicator;

/** A change to one class's logit: a constant, and an amount for each bin of some columns and tubes. */
public final class Shift {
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

    /** Writes each row's change. */
    void into(double[] ofRow) {
        Arrays.fill(ofRow, constant);
        List<Binned> terms = List.copyOf(byBin.keySet());
        // Four at a time, since reading and writing the sums costs more than looking the amounts up.
        for (int first = 0; first < terms.size(); first += 4) {
            char[][] bins = new char[4][];
            double[][] amounts = new double[4][];
            for (int i = 0; i < 4; i++) {
                Binned on = terms.get(Math.min(first + i, terms.size() - 1));
                bins[i] = on.binOfRow;
                amounts[i] = first + i < terms.size() ? byBin.get(on) : new double[on.bins()];
            }
            add(ofRow, bins, amounts);
        }
    }

    private static void add(double[] ofRow, char[][] bins, double[][] amounts) {
        for (int row = 0; row < ofRow.length; row++) {
            ofRow[row] += amounts[0][bins[0][row]]
                    + amounts[1][bins[1][row]]
                    + amounts[2][bins[2][row]]
                    + amounts[3][bins[3][row]];
        }
    }
}
