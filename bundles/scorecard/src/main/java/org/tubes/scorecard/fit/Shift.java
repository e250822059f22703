package org.tubes.scorecard.fit;

import java.util.Arrays;
import java.util.LinkedHashMap;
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
        byBin.forEach((on, amounts) -> {
            char[] bins = on.binOfRow;
            for (int row = 0; row < ofRow.length; row++) {
                ofRow[row] += amounts[bins[row]];
            }
        });
    }
}
