package org.tubes.scorecard.bins;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.tubes.model.NumberColumn;

/** Finds thresholds that lie inside a bin: where the bins on either side differ sharply, and the classes part within it. */
final class SharpEdges {
    /** The least total variation between the classes of the bins on either side. */
    private static final double CONTRAST = 0.4;

    /** What a split must gain, in nats, unless it parts two classes cleanly. */
    private static final double EVIDENCE = 6;

    private SharpEdges() {}

    /** The lowest value above each threshold. */
    static double[] of(NumberBins bins, NumberColumn column, Rows rows) {
        List<List<Integer>> members = new ArrayList<>();
        boolean[] sharp = new boolean[bins.bins()];
        boolean any = false;
        for (int bin = 0; bin < sharp.length; bin++) {
            sharp[bin] = bin > 0 && bin < bins.end && bins.mixed(bin) && contrast(bins, bin, rows) > CONTRAST;
            any |= sharp[bin];
            members.add(new ArrayList<>(0));
        }
        for (int row = 0; row < rows.size && any; row++) {
            if (sharp[bins.binOfRow[row]]) {
                members.get(bins.binOfRow[row]).add(row);
            }
        }
        return members.stream()
                .filter(inside -> !inside.isEmpty())
                .flatMapToDouble(inside -> threshold(inside, column, rows))
                .toArray();
    }

    private static double contrast(NumberBins bins, int bin, Rows rows) {
        int below = Math.max(1, bin - 1);
        int above = Math.min(bins.end - 1, bin + 1);
        double[] all = bins.weights(rows.classes, rows);
        double distance = 0;
        for (int k = 0; k < rows.classes; k++) {
            double[] own = bins.weights(k, rows);
            distance += Math.abs(own[below] / all[below] - own[above] / all[above]) / 2;
        }
        // Two bins of few rows differ this much by chance.
        return distance - 1 / Math.sqrt(all[below] + all[above]);
    }

    private static DoubleStream threshold(List<Integer> inside, NumberColumn column, Rows rows) {
        inside.sort(Comparator.comparingDouble(column::get));
        double[] lossAbove = new double[inside.size() + 1];
        Entropy above = new Entropy(rows.classes);
        for (int i = inside.size() - 1; i >= 0; i--) {
            lossAbove[i] = above.add(inside.get(i), rows);
        }
        Entropy below = new Entropy(rows.classes);
        double least = lossAbove[0];
        double edge = Double.NaN;
        for (int i = 1; i < inside.size(); i++) {
            double loss = below.add(inside.get(i - 1), rows) + lossAbove[i];
            if (loss < least - 1e-6 && column.get(inside.get(i)) > column.get(inside.get(i - 1))) {
                least = loss;
                edge = column.get(inside.get(i));
            }
        }
        boolean clean = least < 1e-6 && Double.isFinite(edge);
        return clean || (least < lossAbove[0] - EVIDENCE && Double.isFinite(edge))
                ? DoubleStream.of(edge)
                : DoubleStream.empty();
    }

    /** The log loss of a growing set of rows. */
    private static final class Entropy {
        private final double[] weights;
        private double total;
        private double sum;

        Entropy(int classes) {
            weights = new double[classes];
        }

        double add(int row, Rows rows) {
            int k = rows.labels[row];
            sum -= xLogX(weights[k]);
            weights[k] += rows.weights[row];
            sum += xLogX(weights[k]);
            total += rows.weights[row];
            return xLogX(total) - sum;
        }

        private static double xLogX(double x) {
            return x > 0 ? x * Math.log(x) : 0;
        }
    }
}
