package org.tubes.scorecard.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.tubes.scorecard.T;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Rows;

/** A card before rounding: for each scored class, an intercept and a coefficient for each of its indicators. */
public final class Fit {
    /** A Newton step moves no coefficient further than this, unless the whole step is seen to pay. */
    private static final double TRUSTED_STEP = 4;

    private static final int HALVINGS = 5;

    public final Rows rows;
    public final Likelihood likelihood;
    public final Ledger ledger;

    /** Indicators that stay whatever they earn, each with the fewest points that it may get. */
    public final Map<Indicator, Integer> required = new HashMap<>();

    private final double[] intercepts;
    private final List<SortedMap<Indicator, Double>> coefficients = new ArrayList<>();

    /** For each class, indicators that cost more to drop than the quadratic said, and their size at the time. */
    private final List<Map<Indicator, Double>> needed = new ArrayList<>();

    private final List<Set<Indicator>> banned = new ArrayList<>();
    private final double[] gradients;
    private final double[] hessians;

    /** What a step must obey; {@code fewest} is the fewest cases on a line. */
    public record Rules(Prices prices, Ledger.Size caps, double fewest) {}

    public Fit(Rows rows, int columns) {
        this.rows = rows;
        intercepts = new double[rows.classes];
        double reference = rows.classes == 2 ? rows.classWeights[1 - rows.scored[0]] : rows.classWeights[0];
        for (int k = 0; k < rows.classes; k++) {
            intercepts[k] = Math.log((rows.classWeights[k] + 1e-3) / (reference + 1e-3));
            coefficients.add(new TreeMap<>());
            needed.add(new HashMap<>());
            banned.add(new HashSet<>());
        }
        likelihood = new Likelihood(rows, intercepts);
        ledger = new Ledger(columns);
        gradients = new double[rows.size];
        hessians = new double[rows.size];
    }

    public SortedMap<Indicator, Double> coefficients(int k) {
        return coefficients.get(k);
    }

    public double intercept(int k) {
        return intercepts[k];
    }

    public Derivatives derivatives(int k) {
        likelihood.derivatives(k, gradients, hessians);
        return new Derivatives(gradients, hessians);
    }

    /** Gives a class an indicator that it must keep. */
    public void require(int k, Indicator indicator, int leastPoints) {
        required.put(indicator, leastPoints);
        ledger.open(coefficients(k).keySet());
        if (coefficients(k).putIfAbsent(indicator, 0.0) == null) {
            ledger.add(indicator);
        }
        ledger.close(coefficients(k).keySet());
    }

    /** Lets every indicator be questioned again, as is due when the prices or the targets change. */
    public void reopen() {
        needed.forEach(Map::clear);
    }

    /** One Newton step for a class, which may take up offers and drop what does not pay. Returns about what it gained. */
    public double improve(int k, Rules rules, Function<Derivatives, Collection<Indicator>> offers) {
        SortedMap<Indicator, Double> own = coefficients(k);
        ledger.open(own.keySet());
        boolean expelled = expelBarred(k, rules.prices());
        Derivatives derivatives = derivatives(k);
        TreeSet<Indicator> all = new TreeSet<>(own.keySet());
        all.addAll(offers.apply(derivatives));
        all.removeAll(banned.get(k));
        List<Indicator> working = List.copyOf(all);
        Tableau start = tableau(k, working, derivatives, rules.prices());
        Shapes shapes = new Shapes(working, k, rows, required.keySet(), rules.prices());
        double[] now = values(k, working);
        IntPredicate held = j -> required.containsKey(working.get(j))
                || (Math.abs(now[j]) > needed.get(k).getOrDefault(working.get(j), Double.MAX_VALUE));
        Step bold = new Step(k, working, start.copy(), rules, shapes, held);
        double gain = bold.attempt(1);
        if (gain >= -1e-2) {
            bold.accept();
        } else {
            bold.undo();
            if (T.debug > 1) System.err.println("failed " + k + " " + gain);
            gain = cautiously(k, bold, new Step(k, working, start, rules, shapes, j -> true));
        }
        ledger.close(own.keySet());
        return expelled ? Double.POSITIVE_INFINITY : gain;
    }

    /** Takes out, for good, each indicator whose coefficient has drifted where it may not be. */
    private boolean expelBarred(int k, Prices prices) {
        List<Indicator> own = List.copyOf(coefficients(k).keySet());
        Shapes shapes = new Shapes(own, k, rows, required.keySet(), prices);
        Shift shift = new Shift(0);
        for (int j = 0; j < own.size(); j++) {
            double coefficient = coefficients(k).getOrDefault(own.get(j), 0.0);
            if (shapes.barred(j, coefficient)) {
                shift.add(own.get(j), -coefficient);
                shift.constant += coefficient * own.get(j).cases() / rows.allCases;
                coefficients(k).remove(own.get(j));
                ledger.remove(own.get(j));
                banned.get(k).add(own.get(j));
            }
        }
        if (shift.byBin.isEmpty()) {
            return false;
        }
        likelihood.attempt(k, shift);
        likelihood.accept(k);
        intercepts[k] += shift.constant + likelihood.recentre(k);
        return true;
    }

    /** A step that drops nothing, halved until it pays. */
    private double cautiously(int k, Step bold, Step step) {
        Indicator suspect = bold.largestDropped();
        if (suspect != null && step.longest() < TRUSTED_STEP) {
            needed.get(k).put(suspect, 0.7 * Math.abs(coefficients(k).get(suspect)));
        }
        double length = Math.min(1, TRUSTED_STEP / step.longest());
        for (int i = 0; i < HALVINGS; i++, length /= 2) {
            double gain = step.attempt(length);
            if (gain + Math.max(0, step.paid) > 0) {
                step.accept();
                return Math.max(gain, suspect == null && length == 1 ? 0 : step.rules.prices().unit());
            }
        }
        step.undo();
        return 0;
    }

    /** The quadratic approximation of the log posterior, with the class's own indicators and its intercept free. */
    public Tableau tableau(int k, List<Indicator> working, Derivatives derivatives, Prices prices) {
        int size = working.size();
        double[][] a = Hessian.of(working, derivatives);
        double[] now = values(k, working);
        double[] b = new double[size + 1];
        for (int i = 0; i <= size; i++) {
            b[i] = i == size ? derivatives.gradient : derivatives.gradient(derivatives.of(working.get(i)));
            for (int j = 0; j <= size; j++) {
                b[i] += a[i][j] * now[j];
            }
            a[i][i] += i == size ? 0 : prices.precision(working.get(i).on, now[i]);
        }
        Tableau tableau = new Tableau(a, b);
        for (int j = size; j >= 0; j--) {
            if (j == size || coefficients(k).containsKey(working.get(j))) {
                tableau.sweep(j);
            }
        }
        return tableau;
    }

    private double[] values(int k, List<Indicator> working) {
        double[] values = new double[working.size() + 1];
        for (int j = 0; j < working.size(); j++) {
            values[j] = coefficients(k).getOrDefault(working.get(j), 0.0);
        }
        values[working.size()] = intercepts[k];
        return values;
    }

    /** A selection, and the way from the present coefficients to its own. */
    private final class Step {
        final int k;
        final List<Indicator> working;
        final Tableau tableau;
        final Rules rules;
        final Shapes shapes;
        final double paid;
        final double[] from;
        final double[] way;
        final double[] tried;

        Step(int k, List<Indicator> working, Tableau tableau, Rules rules, Shapes shapes, IntPredicate held) {
            this.shapes = shapes;
            this.k = k;
            this.working = working;
            this.tableau = tableau;
            this.rules = rules;
            paid = new Selection(working, tableau, ledger, rules, shapes, held).run();
            from = values(k, working);
            way = new double[from.length];
            Arrays.setAll(way, j -> (tableau.isFree(j) ? tableau.coefficient(j) : 0) - from[j]);
            tried = new double[from.length];
        }

        double longest() {
            return Arrays.stream(way).map(Math::abs).max().orElse(0);
        }

        Indicator largestDropped() {
            int largest = -1;
            for (int j = 0; j < working.size(); j++) {
                if (!tableau.isFree(j) && Math.abs(from[j]) > (largest < 0 ? 0 : Math.abs(from[largest]))) {
                    largest = j;
                }
            }
            return largest < 0 ? null : working.get(largest);
        }

        /** What the objective gains by this share of the way; an indicator that is dropped goes all the way. */
        double attempt(double length) {
            int size = working.size();
            Arrays.setAll(tried, j -> tableau.isFree(j) ? from[j] + length * way[j] : 0);
            Shift shift = new Shift(tried[size] - from[size]);
            Prices prices = rules.prices();
            double gain = shapes.price(0, size, j -> from[j]) - shapes.price(0, size, j -> tried[j]) % Shapes.BARRED - paid;
            for (int j = 0; j < size; j++) {
                if (tried[j] != from[j]) {
                    Indicator indicator = working.get(j);
                    shift.add(indicator, tried[j] - from[j]);
                    gain += prices.penalty(indicator.on, from[j]) - prices.penalty(indicator.on, tried[j]);
                }
            }
            return gain + likelihood.attempt(k, shift);
        }

        void accept() {
            likelihood.accept(k);
            intercepts[k] = tried[working.size()];
            for (int j = 0; j < working.size(); j++) {
                if (tableau.isFree(j)) {
                    coefficients(k).put(working.get(j), tried[j]);
                } else {
                    coefficients(k).remove(working.get(j));
                }
            }
        }

        /** Puts the ledger back. */
        void undo() {
            for (int j = 0; j < working.size(); j++) {
                boolean had = coefficients(k).containsKey(working.get(j));
                if (had && !tableau.isFree(j)) {
                    ledger.add(working.get(j));
                } else if (!had && tableau.isFree(j)) {
                    ledger.remove(working.get(j));
                }
            }
        }
    }
}
