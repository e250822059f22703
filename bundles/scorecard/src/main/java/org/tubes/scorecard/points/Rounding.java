package org.tubes.scorecard.points;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tubes.api.Option;
import org.tubes.api.Run;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.Indicator;
import org.tubes.scorecard.fit.Derivatives;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Prices;
import org.tubes.scorecard.fit.Shift;
import org.tubes.scorecard.fit.Tableau;

/**
 * Turns coefficients into the smallest whole points that lose next to no likelihood. They are rounded one at a time, and
 * those still to come make up for each error (Babai's nearest plane).
 */
public final class Rounding {
    // The widest table may be clipped to this share of its logits, or to a logit that already decides.
    private static final double NARROWEST_SHARE = 0.45;
    private static final double DECISIVE_LOGIT = 6;

    /** The share of the remaining loss that smaller points may add, beyond their price. */
    private static final double NEXT_TO_NOTHING = 0.0018;

    private static final double WIDEST_SHARE = 1.3;
    private static final int TRIALS = 20;

    /** The most points on a line, in the order in which they are tried. */
    private static final int[] CEILINGS = {9, 15, 20, 30, 50, 99};

    private final Fit fit;
    private final List<Lattice> lattices = new ArrayList<>();

    /**
     * Whole points.
     *
     * @param points for each class, those of its indicators
     * @param unit the logit of one point
     * @param intercepts each class's logit with no points
     */
    public record Points(List<NavigableMap<Indicator, Integer>> points, double unit, List<Double> intercepts) {}

    private record Trial(List<int[]> points, double unit, double loss) {}

    private Rounding(Fit fit, Prices prices) {
        this.fit = fit;
        for (int k : fit.rows.scored) {
            lattices.add(new Lattice(k, prices));
        }
    }

    /** The fit's likelihood is moved to the points. */
    public static Points of(Fit fit, Prices prices, Run run) {
        int most = run.constraints().maxPoints();
        // A credit scale replaces the points, so their being small would gain nothing.
        double tolerance = run.options().has(Option.SCALE)
                ? Double.NEGATIVE_INFINITY
                : prices.rounding() - NEXT_TO_NOTHING * fit.likelihood.value();
        Rounding rounding = new Rounding(fit, prices);
        Trial best = rounding.best(Math.min(most, CEILINGS[0]));
        for (int i = 1; i < CEILINGS.length && CEILINGS[i - 1] < most && best.loss() > tolerance; i++) {
            best = rounding.best(Math.min(most, CEILINGS[i]));
        }
        return rounding.calibrated(best);
    }

    private Trial best(int ceiling) {
        double widest = Math.max(
                1e-3, lattices.stream().mapToDouble(Lattice::widest).max().orElse(0));
        Trial best = trial(widest / ceiling, ceiling);
        // A narrower reach clips the widest tables, which leaves finer points for the rest.
        double narrowest = Math.min(NARROWEST_SHARE * widest, DECISIVE_LOGIT);
        for (int i = 0; i <= TRIALS; i++) {
            Trial trial = trial(
                    narrowest * Math.pow(WIDEST_SHARE * widest / narrowest, (double) i / TRIALS) / ceiling, ceiling);
            best = trial.loss() < best.loss() ? trial : best;
        }
        return best;
    }

    private Trial trial(double unit, int ceiling) {
        List<int[]> points = new ArrayList<>();
        double loss = 0;
        for (Lattice lattice : lattices) {
            points.add(new int[lattice.indicators.size()]);
            loss += lattice.round(unit, ceiling, points.get(points.size() - 1));
        }
        return new Trial(points, unit, loss);
    }

    /** Fits the intercepts to the rounded points, so that the mean risk is right. */
    private Points calibrated(Trial trial) {
        List<NavigableMap<Indicator, Integer>> points = new ArrayList<>();
        double[] intercepts = new double[fit.rows.classes];
        IntStream.range(0, fit.rows.classes).forEach(k -> points.add(new TreeMap<>()));
        for (int i = 0; i < lattices.size(); i++) {
            Lattice lattice = lattices.get(i);
            Shift shift = new Shift(0);
            for (int j = 0; j < lattice.indicators.size(); j++) {
                double error = trial.points().get(i)[j] * trial.unit() - lattice.logits[j];
                points.get(lattice.k)
                        .put(lattice.indicators.get(j), trial.points().get(i)[j]);
                shift.add(lattice.indicators.get(j), error);
                shift.constant -= error * lattice.shares[j];
            }
            fit.likelihood.move(lattice.k, shift);
            intercepts[lattice.k] = fit.intercept(lattice.k) + shift.constant;
        }
        for (int sweep = 0; sweep < 2; sweep++) {
            for (int k : fit.rows.scored) {
                intercepts[k] += fit.likelihood.recentre(k);
            }
        }
        return new Points(
                points, trial.unit(), Arrays.stream(intercepts).boxed().toList());
    }

    /** One class's coefficients, the best determined first, and how each error passes to the later ones. */
    private final class Lattice {
        final int k;
        final List<Indicator> indicators;
        final double[] logits;

        /** The share of the hessian in each indicator. */
        final double[] shares;

        /** Row j, from j on: the covariances of coefficient j once the earlier ones are fixed. */
        private final double[][] covariances;

        /** What the card saves by a step that gets no points. */
        private final double saving;

        /** For each indicator, the runs of its table that it holds. */
        private final int[][] runs;

        /** For each table or tube, the bins where an indicator begins or ends. Between them points stay the same. */
        private final Map<Binned, BitSet> starts = new HashMap<>();

        Lattice(int k, Prices prices) {
            this.k = k;
            saving = prices.cut() / fit.rows.scored.length;
            List<Indicator> sorted = List.copyOf(fit.coefficients(k).keySet());
            Derivatives derivatives = fit.derivatives(k);
            Tableau tableau = fit.tableau(k, sorted, derivatives, prices);
            int[] order = IntStream.range(0, sorted.size())
                    .boxed()
                    .sorted(Comparator.comparing((Integer j) -> !fit.required.containsKey(sorted.get(j)))
                            .thenComparingDouble(j -> tableau.covariance(j, j)))
                    .mapToInt(j -> j)
                    .toArray();
            indicators = Arrays.stream(order).mapToObj(sorted::get).toList();
            logits = indicators.stream().mapToDouble(fit.coefficients(k)::get).toArray();
            shares = indicators.stream().mapToDouble(derivatives::share).toArray();
            for (Indicator indicator : indicators) {
                BitSet changes = new BitSet();
                for (int bin : indicator.bins) {
                    changes.flip(bin, bin + 2);
                }
                starts(indicator.on).or(changes);
            }
            runs = indicators.stream().map(this::runs).toArray(int[][]::new);
            covariances = new double[order.length][order.length];
            for (int i = 0; i < order.length; i++) {
                for (int j = i; j < order.length; j++) {
                    covariances[i][j] = tableau.covariance(order[i], order[j]);
                }
                tableau.sweep(order[i]);
            }
        }

        private int[] runs(Indicator indicator) {
            int[] firsts = starts(indicator.on).stream().toArray();
            return IntStream.range(0, firsts.length)
                    .filter(run -> indicator.holds(firsts[run]))
                    .toArray();
        }

        private BitSet starts(Binned on) {
            return starts.computeIfAbsent(on, unseen -> new BitSet());
        }

        double widest() {
            Shift all = new Shift(0);
            fit.coefficients(k).forEach(all::add);
            return all.byBin.values().stream().mapToDouble(Rounding::span).max().orElse(0);
        }

        /** Writes whole points, and returns the likelihood that they lose. */
        double round(double unit, int ceiling, int[] points) {
            double[] wanted = logits.clone();
            Map<Binned, double[]> lines = new HashMap<>();
            double loss = 0;
            for (int j = 0; j < points.length; j++) {
                Indicator indicator = indicators.get(j);
                // Points keep their sign, so rounding makes no turn.
                int sign = indicator.sign != 0 ? indicator.sign : logits[j] < 0 ? -1 : 1;
                int least = fit.required.getOrDefault(indicator, 0);
                int size = (int) Math.max(least, Math.min(ceiling, Math.round(sign * wanted[j] / unit)));
                double[] table = lines.computeIfAbsent(
                        indicator.on, on -> new double[starts(on).cardinality()]);
                add(table, runs[j], sign * size);
                for (; size > 0 && span(table) > ceiling; size--) {
                    add(table, runs[j], -sign);
                }
                points[j] = sign * size;
                double error = points[j] * unit - wanted[j];
                loss += error * error / (2 * covariances[j][j])
                        - (size == 0 && !fit.required.containsKey(indicator) ? saving : 0);
                for (int later = j + 1; later < points.length; later++) {
                    wanted[later] += error * covariances[j][later] / covariances[j][j];
                }
            }
            return loss;
        }
    }

    private static void add(double[] table, int[] runs, int points) {
        for (int run : runs) {
            table[run] += points;
        }
    }

    /** The most that one line would print. */
    private static double span(double[] table) {
        double least = 0;
        double most = 0;
        for (double points : table) {
            least = points < least ? points : least;
            most = points > most ? points : most;
        }
        return most - least;
    }
}
