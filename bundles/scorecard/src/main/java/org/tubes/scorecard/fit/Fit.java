package org.tubes.scorecard.fit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.bins.Rows;
import org.tubes.scorecard.bins.TubeBins;

/** A card before rounding: for each scored class, an intercept and a coefficient for each of its indicators. */
public final class Fit {
    /** A Newton step moves no coefficient further than this, unless the whole step is seen to pay. */
    private static final double TRUSTED_STEP = 4;

    /** An indicator that proved to be needed is questioned again once it has shrunk to this share of its size. */
    private static final double STILL_NEEDED = 0.7;

    private static final double NEGLIGIBLE = 0.01;
    private static final int HALVINGS = 5;
    private static final int MOST_STEPS = 20;

    public final Rows rows;
    public final Likelihood likelihood;
    public final Ledger ledger;

    /** Indicators that stay whatever they earn, each with the fewest points that it may get. */
    public final Map<Indicator, Integer> required = new HashMap<>();

    private final double[] intercepts;
    private final List<NavigableMap<Indicator, Double>> coefficients = new ArrayList<>();

    /** For each class, indicators that cost more to drop than the quadratic said, and their size at the time. */
    private final List<Map<Indicator, Double>> needed = new ArrayList<>();

    /** For each class, indicators whose coefficients drifted where they are barred. They are not offered again. */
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

    public NavigableMap<Indicator, Double> coefficients(int k) {
        return coefficients.get(k);
    }

    public double intercept(int k) {
        return intercepts[k];
    }

    public Derivatives derivatives(int k) {
        likelihood.derivatives(k, gradients, hessians);
        return new Derivatives(gradients, hessians);
    }

    /** The same, but every row keeps this share of the hessian that it would have with no model. */
    Derivatives derivatives(int k, double leastHessian) {
        likelihood.derivatives(k, gradients, hessians);
        double share = rows.classWeights[k] / rows.weight;
        for (int row = 0; row < hessians.length; row++) {
            hessians[row] = Math.max(hessians[row], leastHessian * share * (1 - share) * rows.weights[row]);
        }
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

    /** Lets every indicator be questioned again, as is due when the prices change. */
    public void reopen() {
        needed.forEach(Map::clear);
    }

    /** Takes another fit's probabilities as the targets, in place of the labels. */
    public void aimAt(Likelihood reference) {
        likelihood.aimAt(reference);
    }

    /** The objective on the labels, for two classes. */
    public double objective(Prices prices) {
        int k = rows.scored[0];
        List<Indicator> own = List.copyOf(coefficients(k).keySet());
        double[] values = values(k, own);
        double price = new Shapes(own, k, rows, required.keySet(), prices).price(0, own.size(), j -> values[j]);
        Ledger afresh = new Ledger(ledger.columns());
        for (int j = 0; j < own.size(); j++) {
            price += afresh.price(own.get(j), prices) + prices.penalty(own.get(j).on, values[j]);
            afresh.add(own.get(j));
        }
        return likelihood.value() - price;
    }

    /** Whether the labels leave no noise to smooth: even logits three times as large would fit them better. */
    public boolean separates(int k) {
        Shift tripled = new Shift(2 * intercepts[k]);
        coefficients(k).forEach((indicator, coefficient) -> tripled.add(indicator, 2 * coefficient));
        return likelihood.attempt(k, tripled) > 0;
    }

    public void keepOnlyRequired() {
        for (int k : rows.scored) {
            ledger.open(coefficients(k).keySet());
            expel(
                    k,
                    coefficients(k).keySet().stream()
                            .filter(own -> !required.containsKey(own))
                            .toList());
            ledger.close(coefficients(k).keySet());
        }
    }

    /** Fits a class's own coefficients closely, and returns what that gained. */
    public double refit(int k, Rules rules) {
        double gained = 0;
        double gain = 1;
        for (int step = 0; step < MOST_STEPS && gain > NEGLIGIBLE; step++) {
            gain = improve(k, rules, derivatives -> List.of());
            gained += gain;
        }
        return gained;
    }

    /** One Newton step for a class, which may take up offers and drop what does not pay. Returns about what it gained. */
    public double improve(int k, Rules rules, Function<Derivatives, Collection<Indicator>> offers) {
        NavigableMap<Indicator, Double> own = coefficients(k);
        ledger.open(own.keySet());
        List<Indicator> barred = barred(k, rules.prices());
        banned.get(k).addAll(barred);
        expel(k, barred);
        Derivatives derivatives = derivatives(k);
        TreeSet<Indicator> all = new TreeSet<>(offers.apply(derivatives));
        all.removeAll(banned.get(k));
        all.addAll(own.keySet());
        List<Indicator> working = List.copyOf(all);
        Tableau start = tableau(k, working, derivatives, rules.prices());
        Map<Indicator, Double> sizes = needed.get(k);
        Step bold = select(
                k,
                working,
                start.copy(),
                rules,
                indicator -> required.containsKey(indicator)
                        || Math.abs(own.getOrDefault(indicator, 0.0))
                                > sizes.getOrDefault(indicator, Double.MAX_VALUE));
        double gain = attempt(k, bold, 1, -NEGLIGIBLE);
        if (Double.isNaN(gain)) {
            undo(k, bold);
            gain = cautiously(k, bold, select(k, working, start, rules, indicator -> true), rules.prices());
        }
        ledger.close(own.keySet());
        return barred.isEmpty() ? gain : Double.POSITIVE_INFINITY;
    }

    private Step select(int k, List<Indicator> working, Tableau tableau, Rules rules, Predicate<Indicator> held) {
        Shapes shapes = new Shapes(working, k, rows, required.keySet(), rules.prices());
        double paid = new Selection(working, tableau, ledger, rules, shapes, held).run();
        return new Step(working, values(k, working), tableau, paid, shapes, rules.prices());
    }

    /**
     * After a bold step has failed, one that drops nothing, halved until it pays. Unless the bold one overshot, the
     * quadratic misjudged a drop, as it does where the classes are all but separated.
     */
    private double cautiously(int k, Step bold, Step step, Prices prices) {
        OptionalInt suspect = bold.largestDropped();
        if (suspect.isPresent() && step.longest() < TRUSTED_STEP) {
            int j = suspect.getAsInt();
            needed.get(k).put(bold.working.get(j), STILL_NEEDED * Math.abs(bold.from[j]));
        }
        double length = Math.min(1, TRUSTED_STEP / step.longest());
        for (int i = 0; i < HALVINGS; i++, length /= 2) {
            double gain = attempt(k, step, length, -Math.max(0, step.paid));
            if (!Double.isNaN(gain)) {
                return Math.max(gain, suspect.isEmpty() && length == 1 ? 0 : prices.cut());
            }
        }
        undo(k, step);
        return 0;
    }

    /** Takes a share of a step and returns its gain, if that is above {@code least}; otherwise returns NaN. */
    private double attempt(int k, Step step, double length, double least) {
        double[] to = step.at(length);
        double gain = step.priorGain(to) + likelihood.attempt(k, step.shift(to));
        if (!(gain > least)) {
            return Double.NaN;
        }
        likelihood.accept(k);
        intercepts[k] = to[step.working.size()];
        for (int j = 0; j < step.working.size(); j++) {
            if (step.tableau.isFree(j)) {
                coefficients(k).put(step.working.get(j), to[j]);
            } else {
                coefficients(k).remove(step.working.get(j));
            }
        }
        return gain;
    }

    /** Puts the ledger back as it was before a step's selection. */
    private void undo(int k, Step step) {
        for (int j = 0; j < step.working.size(); j++) {
            boolean had = coefficients(k).containsKey(step.working.get(j));
            if (had && !step.tableau.isFree(j)) {
                ledger.add(step.working.get(j));
            } else if (!had && step.tableau.isFree(j)) {
                ledger.remove(step.working.get(j));
            }
        }
    }

    private List<Indicator> barred(int k, Prices prices) {
        List<Indicator> own = List.copyOf(coefficients(k).keySet());
        Shapes shapes = new Shapes(own, k, rows, required.keySet(), prices);
        double[] values = values(k, own);
        return IntStream.range(0, own.size())
                .filter(j -> shapes.barred(j, values[j]))
                .mapToObj(own::get)
                .toList();
    }

    /** Takes indicators of the open class out, whatever that loses. */
    private void expel(int k, List<Indicator> indicators) {
        Shift shift = new Shift(0);
        for (Indicator indicator : indicators) {
            shift.addCentred(indicator, -coefficients(k).getOrDefault(indicator, 0.0), rows.allCases);
            coefficients(k).remove(indicator);
            ledger.remove(indicator);
        }
        if (!indicators.isEmpty()) {
            likelihood.move(k, shift);
            intercepts[k] += shift.constant + likelihood.recentre(k);
        }
    }

    /** The quadratic approximation of the log posterior, with the class's own indicators and its intercept free. */
    public Tableau tableau(int k, List<Indicator> working, Derivatives derivatives, Prices prices) {
        int size = working.size();
        derivatives.sumTerms(working);
        double[][] a = Hessian.of(working, derivatives);
        double[] now = values(k, working);
        double[] b = new double[size + 1];
        // A new tube may well take the place of the strongest, so the prior is approximated at that one's size.
        double strongest = IntStream.range(0, size)
                .filter(j -> working.get(j).on instanceof TubeBins)
                .mapToDouble(j -> Math.abs(now[j]))
                .max()
                .orElse(0);
        for (int i = 0; i <= size; i++) {
            b[i] = i == size ? derivatives.gradient : derivatives.gradient(derivatives.of(working.get(i)));
            for (int j = 0; j <= size; j++) {
                b[i] += a[i][j] * now[j];
            }
            if (i < size) {
                Binned on = working.get(i).on;
                a[i][i] += prices.precision(on, now[i] == 0 && on instanceof TubeBins ? strongest : now[i]);
            }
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
}
