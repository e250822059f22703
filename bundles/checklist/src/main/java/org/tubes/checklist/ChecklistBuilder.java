package org.tubes.checklist;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Builder;
import org.tubes.api.Constraints;
import org.tubes.api.Option;
import org.tubes.api.Run;
import org.tubes.api.TrainingSet;
import org.tubes.model.Checklist;
import org.tubes.model.Condition;
import org.tubes.model.Decision;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Tube;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Cube;
import org.tubes.search.Weights;

/** The one list, "at least M of N", with the fewest training mistakes under the constraints. */
@Component(service = Builder.class)
public final class ChecklistBuilder implements Builder {
    static final Option<Double> EFFORT = Option.number(
            "effort", "X", "above 0", x -> x > 0, "Checklist: X times the usual budget of work (default: 1).");
    static final Option<Integer> CUTS =
            Option.count("cuts", 1, "Checklist: about how many cuts of each number or date column are candidates.");

    private static final int DEFAULT_ITEMS = 8;
    /** The cost of one step of the search grows with the square of a list's length. */
    private static final int MOST_ITEMS = 64;

    @Override
    public String name() {
        return "checklist";
    }

    @Override
    public String description() {
        return "One list, at least M of N, with the fewest training mistakes; proven where the budget allows.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(
                Option.MAX_ITEMS,
                Option.MAX_TUBES,
                Option.MAX_CONDITIONS,
                Option.REQUIRE_COLUMN,
                Option.REQUIRE,
                Option.DIRECTION,
                Option.MAX_COLUMNS,
                Option.WEIGHT,
                Option.COUNT,
                Option.COST,
                Option.POSITIVE,
                Option.MIN_SENSITIVITY,
                Option.MIN_SPECIFICITY,
                EFFORT,
                CUTS);
    }

    @Override
    public Decision build(TrainingSet data, Run run) {
        if (data.classes().size() != 2) {
            throw new InputException("a checklist tells two classes apart, but there are "
                    + data.classes().size() + "; merge them into two, or use --method scorecard");
        }
        Constraints constraints = run.constraints();
        int cap = cap(constraints);
        SortedRows rows = SortedRows.of(data.whole(), constraints);
        Cube cube = new Cube(
                rows.block().features(),
                data.fields(),
                Grid.bins(data, run.options().get(CUTS), cap == Integer.MAX_VALUE ? DEFAULT_ITEMS : cap),
                run.workers());
        Candidates candidates = new Candidates(rows.block().features(), cube, constraints, run.workers());
        int maxItems = maxItems(constraints, cap, candidates);
        double effort =
                run.options().get(EFFORT).orElse(run.options().has(Option.TIME_LIMIT) ? Double.POSITIVE_INFINITY : 1);
        Solver.Outcome outcome = new Solver(rows, cube, candidates, maxItems, run).run(effort);
        if (!rows.objective().keepsFloors(outcome.best())) {
            throw outOfReach(
                    outcome, rows, maxItems, Double.isFinite(effort) && run.proceed() ? EFFORT : Option.TIME_LIMIT);
        }
        return checklist(outcome, rows, candidates, data, constraints.positive(), maxItems, run);
    }

    /** Each item that the search chooses is charged a column of its own, so that the proof stays one about sizes. */
    private static int cap(Constraints constraints) {
        List<Condition> required = constraints.requiredItems();
        long sharing = required.stream().distinct().count()
                - required.stream().map(Condition::column).distinct().count();
        return (int) Math.min(
                Math.min(constraints.maxItems(), constraints.maxConditions()), constraints.maxColumns() + sharing);
    }

    /** The cap on items, once it is known that some list keeps the constraints on them. */
    private static int maxItems(Constraints constraints, int cap, Candidates candidates) {
        int needed = candidates.required();
        for (String column : constraints.requiredColumns().stream().distinct().toList()) {
            int first = candidates.firstOn(column);
            if (first == Candidates.NONE) {
                throw new InputException("--require-column " + column
                        + " is impossible: no condition on it tells any training rows apart");
            }
            needed += first < candidates.required() ? 0 : 1;
        }
        if (candidates.size() == 0) {
            throw new InputException("no condition tells any training rows apart, so there is no checklist to find");
        }
        if (needed > cap) {
            throw new InputException("the required columns and conditions take " + needed + " items, but at most " + cap
                    + " are allowed");
        }
        int most = cap == Integer.MAX_VALUE ? Math.max(DEFAULT_ITEMS, needed) : cap;
        if (Math.min(most, candidates.size()) > MOST_ITEMS) {
            throw new InputException("a checklist has at most " + MOST_ITEMS + " items; lower --max-items");
        }
        return most;
    }

    private static InputException outOfReach(
            Solver.Outcome outcome, SortedRows rows, int maxItems, Option<?> stoppedBy) {
        String lists = "list of at most " + maxItems + " of the " + outcome.candidates() + " candidate conditions";
        return new InputException((outcome.optimal()
                        ? "the floors are impossible: no " + lists + " keeps them"
                        : "the search stopped before it found a " + lists + " that keeps the floors")
                + String.format(
                        Locale.ROOT,
                        ". The nearest found has sensitivity %.3f and specificity %.3f on the training rows",
                        Math.floor(1000
                                        * (1
                                                - outcome.best().misses()
                                                        / rows.positives().total()))
                                / 1000,
                        Math.floor(1000
                                        * (1
                                                - outcome.best().alarms()
                                                        / rows.negatives().total()))
                                / 1000)
                + "; lower a floor or raise " + (outcome.optimal() ? "--max-items" : "--" + stoppedBy.name()));
    }

    private static Checklist checklist(
            Solver.Outcome outcome,
            SortedRows rows,
            Candidates candidates,
            TrainingSet data,
            int positive,
            int maxItems,
            Run run) {
        Pick best = outcome.best();
        List<String> columns = data.fields().stream().map(Field::name).toList();
        List<Condition> items = Arrays.stream(best.items())
                .mapToObj(candidates::condition)
                .sorted(Comparator.comparingInt(item -> columns.indexOf(item.column())))
                .toList();
        long[] inside =
                Counter.of(rows.block().size(), items, rows.block()::meeting).atLeast(best.atLeast());
        Weights counts = Weights.counts(rows.block());
        long[] positives = Bits.where(rows.block().size(), row -> row < rows.positiveRows());
        long hits = counts.sum(Bits.and(inside, positives));
        long alarms = counts.sum(inside) - hits;
        double cost = rows.objective().of(best);
        if (cost >= rows.constantCost()
                && run.constraints().minSensitivity() + run.constraints().minSpecificity() == 0) {
            run.listener()
                    .note("this list does no better than giving every row the same answer;"
                            + " --cost or --min-sensitivity makes the rarer class count for more");
        }
        return new Checklist(
                new Tube(items, best.atLeast()),
                positive,
                1 - positive,
                positive == 0 ? List.of(hits, alarms) : List.of(alarms, hits),
                new Checklist.Proof(
                        counts.sum(positives) - hits + alarms,
                        cost,
                        outcome.lowerBound(),
                        outcome.candidates(),
                        maxItems,
                        outcome.optimal() ? maxItems : outcome.provenItems(),
                        outcome.optimal()));
    }
}
