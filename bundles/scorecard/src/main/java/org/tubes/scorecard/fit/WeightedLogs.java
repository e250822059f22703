package org.tubes.scorecard.fit;

import java.util.Arrays;
import org.tubes.scorecard.bins.Rows;

/** Σ w ln x over the rows. Those of a class mostly weigh the same, and then share one logarithm of their product. */
final class WeightedLogs {
    /** Products of their own for neighbouring rows, which then need not wait for each other. */
    private static final int LANES = 4;

    private static final double LARGEST = 1e100;

    private final Rows rows;
    private final double[] products;
    private final double[] weights;
    private double sum;

    WeightedLogs(Rows rows) {
        this.rows = rows;
        products = new double[LANES * rows.classes];
        weights = new double[products.length];
        Arrays.fill(products, 1);
    }

    void add(int row, double x) {
        int slot = LANES * rows.labels[row] + (row & (LANES - 1));
        double product = products[slot] * x;
        if (weights[slot] == rows.weights[row] && product < LARGEST && product > 1 / LARGEST) {
            products[slot] = product;
        } else {
            sum += weights[slot] * Math.log(products[slot]);
            products[slot] = x;
            weights[slot] = rows.weights[row];
        }
    }

    double sum() {
        double all = sum;
        for (int slot = 0; slot < products.length; slot++) {
            all += weights[slot] * Math.log(products[slot]);
        }
        return all;
    }
}
