package org.tubes.scorecard.points;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tubes.api.Constraints;
import org.tubes.model.Bands;
import org.tubes.model.Condition;
import org.tubes.model.PointsTable;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Rows;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.bins.TubeBins;

/** Writes whole points as a card: tables whose lowest line has 0, tubes, and the starts that give the cheapest answer. */
public final class CardWriter {
    private static final MathContext DIGITS = new MathContext(6);

    /** Makes the class that wins a tie in points the likelier one too. */
    private static final double TIE_BREAK = 1e-5;

    /** A tube that holds this much more or less than half the rows is written by its small side. */
    private static final double LOPSIDED = 0.2;

    private final int classes;
    private final double unit;
    private final double[] intercepts;

    /** For each column and tube, the points by class and bin. */
    private final Map<Binned, int[][]> terms = new TreeMap<>(Comparator.comparingInt(on -> on.id));

    /** The columns whose gaps have earned points of their own. */
    private final Set<Binned> gapLines = new HashSet<>();

    private final List<PointsTable> tables = new ArrayList<>();
    private final List<ScoredTube> tubes = new ArrayList<>();

    public CardWriter(Rounding.Points rounded) {
        classes = rounded.points().size();
        unit = rounded.unit();
        intercepts = rounded.intercepts().stream().mapToDouble(x -> x).toArray();
        for (int k = 0; k < classes; k++) {
            int scored = k;
            rounded.points().get(k).forEach((indicator, points) -> {
                int[] table = terms.computeIfAbsent(indicator.on, on -> new int[classes][on.bins()])[scored];
                if (indicator.gapsAlone() && points != 0) {
                    gapLines.add(indicator.on);
                }
                Arrays.stream(indicator.bins).forEach(bin -> table[bin] += points);
            });
        }
    }

    private int[][] points(Binned on) {
        return terms.getOrDefault(on, new int[0][]);
    }

    /** The covariance of a term's points for each class with being of that class, which is Pratt's measure. */
    private double importance(Binned on, Rows rows) {
        double covariance = 0;
        for (int k : rows.scored) {
            double[] own = on.weights(k, rows);
            double[] all = on.weights(classes, rows);
            for (int bin = 0; bin < own.length; bin++) {
                covariance += points(on)[k][bin] * (own[bin] - all[bin] * rows.classWeights[k] / rows.weight);
            }
        }
        return covariance;
    }

    private static double mean(Binned on, int[] points) {
        double sum = 0;
        double cases = 0;
        for (int bin = 0; bin < points.length; bin++) {
            sum += on.cases[bin] * points[bin];
            cases += on.cases[bin];
        }
        return sum / cases;
    }

    private List<Integer> byClass(IntFunction<Integer> ofClass) {
        return IntStream.range(0, classes).mapToObj(ofClass).toList();
    }

    /** Adds the tables and tubes of a sample's fit, leaving out those that rounding has emptied. */
    public void addLearned(Sample sample, Constraints constraints) {
        List<Binned> ranked = terms.keySet().stream()
                .map(on -> Map.entry(on, -importance(on, sample.rows)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        for (Binned on : ranked) {
            int[][] points = points(on);
            boolean scores = Arrays.stream(points).flatMapToInt(Arrays::stream).anyMatch(p -> p != 0);
            if (on instanceof ColumnBins column
                    && (scores || constraints.bands().containsKey(column.field.name()))) {
                Lines lines = new Lines(IntStream.range(0, on.bins())
                        .mapToObj(bin -> byClass(k -> points[k][bin]))
                        .toList());
                addTable(on, lines.of(column, gapLines.contains(on)), lines.bins);
            } else if (on instanceof TubeBins tube && scores) {
                addTube(tube, sample);
            }
        }
    }

    /** Adds a table, given a bin of each of its lines. */
    public void addTable(Binned on, Bands bands, List<Integer> bins) {
        int[][] points = points(on);
        List<Integer> lowest =
                byClass(k -> bins.stream().mapToInt(bin -> points[k][bin]).min().orElse(0));
        Arrays.setAll(intercepts, k -> intercepts[k] + unit * lowest.get(k));
        tables.add(new PointsTable(
                bands,
                bins.stream()
                        .map(bin -> byClass(k -> points[k][bin] - lowest.get(k)))
                        .toList(),
                byClass(k -> (int) Math.round(mean(on, points[k])) - lowest.get(k)),
                List.of()));
    }

    /**
     * With no gaps a tube can as well be written by its opposite items. The one that holds few rows reads better; then
     * the one with fewer "!="; then the one whose points are positive.
     */
    private void addTube(TubeBins tube, Sample sample) {
        int[][] points = points(tube);
        int size = tube.items.length;
        List<Condition> items =
                Arrays.stream(tube.items).mapToObj(sample.cube::condition).toList();
        List<Condition> opposites = Arrays.stream(tube.items)
                .mapToObj(item -> sample.cube.condition(item ^ 1))
                .toList();
        boolean exact = Arrays.stream(tube.columns())
                .mapToObj(sample.columns::get)
                .allMatch(column -> column.cases[0] == 0 && column.end == column.bins());
        long clumsier = unequal(opposites) - unequal(items);
        boolean falling = Arrays.stream(points).mapToInt(p -> p[size]).sum() < 0;
        double held = mean(
                tube,
                IntStream.rangeClosed(0, size)
                        .map(met -> Arrays.stream(points).anyMatch(p -> p[met] == p[size] && p[met] != 0) ? 1 : 0)
                        .toArray());
        if (exact && (Math.abs(held - 0.5) > LOPSIDED ? held > 0.5 : clumsier == 0 ? falling : clumsier < 0)) {
            for (int k = 0; k < classes; k++) {
                int[] before = points[k].clone();
                intercepts[k] += unit * before[size];
                Arrays.setAll(points[k], met -> before[size - met] - before[size]);
            }
            items = opposites;
        }
        addTube(tube, items, met -> IntStream.range(0, classes).anyMatch(k -> points[k][met] != points[k][met - 1]));
    }

    private static long unequal(List<Condition> items) {
        return items.stream()
                .filter(item -> item instanceof Condition.Category category && !category.equal())
                .count();
    }

    /** Adds a tube with a step at each number of items that {@code steps} accepts. */
    public void addTube(Binned on, List<Condition> items, IntPredicate steps) {
        int[][] points = points(on);
        tubes.add(new ScoredTube(
                items,
                IntStream.rangeClosed(1, items.size())
                        .filter(steps)
                        .mapToObj(met -> new ScoredTube.Step(met, byClass(k -> points[k][met])))
                        .toList(),
                List.of()));
    }

    public Scorecard card(Constraints constraints) {
        double[] worth = new double[classes];
        Arrays.setAll(worth, k -> (intercepts[k] + Math.log(constraints.costs().get(k))) / unit);
        int positive = constraints.positive();
        List<Integer> start;
        if (classes == 2) {
            int cutOff = (int) Math.floor(worth[1 - positive] - worth[positive]) + 1;
            start = byClass(k -> k == positive ? 0 : cutOff - positive);
        } else {
            long lowest = Math.round(Arrays.stream(worth).min().orElse(0));
            start = byClass(k -> (int) (Math.round(worth[k]) - lowest));
        }
        double rounded = shortened(unit);
        double common = intercepts[0] - rounded * start.get(0);
        List<Double> offsets = IntStream.range(0, classes)
                .mapToObj(k -> shortened(
                        classes == 2
                                ? intercepts[k] - rounded * start.get(k) - common
                                : -Math.log(constraints.costs().get(k)) - TIE_BREAK * k))
                .toList();
        return new Scorecard(start, tables, tubes, new Scorecard.Odds(rounded, offsets), positive, null, null);
    }

    private static double shortened(double value) {
        return new BigDecimal(value).round(DIGITS).doubleValue();
    }
}
