package org.tubes.engine.train;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Builder;
import org.tubes.api.Constraints;
import org.tubes.api.Option;
import org.tubes.api.TrainingSet;
import org.tubes.model.Checklist;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Decision;
import org.tubes.model.Field;
import org.tubes.model.Numbers;
import org.tubes.model.PointsTable;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.TubeSystem;

/** Holds a builder's decision against the constraints, so that no method can ignore one in silence. */
record Audit(Constraints constraints, Resolved<Builder> method, TrainingSet data) {
    void check(@Nullable Decision decision) {
        if (decision == null) {
            throw method.invalid("returned no decision");
        }
        List<? extends Rule> rules = decision.rules();
        List<PointsTable> tables = decision instanceof Scorecard card ? card.tables() : List.of();
        List<Condition> items = Stream.concat(
                        tables.stream().flatMap(table -> table.bands().conditions().stream()),
                        rules.stream().flatMap(rule -> rule.tube().items().stream()))
                .toList();
        cap(Option.MAX_TUBES, constraints.maxTubes(), rules.size() + tables.size());
        cap(Option.MAX_CONDITIONS, constraints.maxConditions(), items.size());
        cap(Option.MAX_COLUMNS, constraints.maxColumns(), decision.columns().size());
        int classes = data.classes().size();
        for (Rule rule : rules) {
            cap(Option.MAX_ITEMS, constraints.maxItems(), rule.tube().items().size());
            if (rule.forClass() < 0 || rule.forClass() >= classes) {
                throw method.invalid("returned a tube for class " + rule.forClass() + " of " + classes);
            }
        }
        if (decision instanceof Scorecard card) {
            check(card, classes);
        }
        for (String column : constraints.requiredColumns()) {
            if (!decision.columns().contains(column)) {
                throw method.invalid("did not honour --require-column " + column);
            }
        }
        for (Condition required : constraints.requiredItems()) {
            if (items.stream().noneMatch(item -> splitsAs(item, required, decision))) {
                throw method.invalid("did not honour --require '" + required.text() + "'");
            }
        }
        decision.conditionsRead().stream().distinct().forEach(this::checkColumn);
    }

    /** Holds the figures that only a builder can give against the engine's count of the rows. */
    void checkFigures(Decision counted, boolean weighted) {
        for (Rule rule : counted.rules()) {
            if (rule instanceof Checklist list) {
                long missed =
                        data.classRows().get(list.forClass()) - list.held().get(list.forClass());
                agree("mistakes", (double) list.proof().mistakes(), (double) (missed + others(list)));
            } else if (rule instanceof TubeSystem.Pure pure && !weighted) {
                long held = others(pure) + pure.held().get(pure.forClass());
                agree("q", pure.q(), (double) others(pure) / (double) Math.max(1, held));
            }
        }
    }

    private static long others(Rule rule) {
        return rule.held().stream().mapToLong(Long::longValue).sum()
                - rule.held().get(rule.forClass());
    }

    private void agree(String figure, double claimed, double counted) {
        if (!(Math.abs(claimed - counted) < 1e-9)) {
            throw method.invalid("gave " + figure + " = " + Numbers.text(claimed) + ", but the training rows give "
                    + Numbers.text(counted));
        }
    }

    /** A table's cut serves for either of its sides. */
    private static boolean splitsAs(Condition item, Condition required, Decision decision) {
        return item.text().equals(required.text())
                || (decision instanceof Scorecard
                        && item.text().equals(required.opposite().text()));
    }

    private void check(Scorecard card, int classes) {
        if (card.start().size() != classes || card.positive() < 0 || card.positive() >= classes) {
            throw method.invalid("returned a card for other classes than the " + classes + " that it was given");
        }
        Set<String> tabled = new HashSet<>();
        for (PointsTable table : card.tables()) {
            if (!tabled.add(table.column())) {
                throw method.invalid("returned two tables of '" + table.column() + "'");
            }
            if (!table.bands().isPartition()) {
                throw method.invalid("returned bands of '" + table.column() + "' that do not split its values");
            }
        }
        Stream.concat(
                        card.tables().stream().flatMap(table -> table.points().stream()),
                        card.rules().stream()
                                .flatMap(tube -> tube.steps().stream())
                                .map(ScoredTube.Step::points))
                .flatMap(List::stream)
                .forEach(points -> cap(Option.MAX_POINTS, constraints.maxPoints(), Math.abs(points)));
    }

    private void cap(Option<Integer> option, int most, int found) {
        if (found > most) {
            throw method.invalid("did not honour --" + option.name() + " " + most + ": its model has " + found);
        }
    }

    private void checkColumn(Condition condition) {
        for (Field field : data.fields()) {
            if (field.name().equals(condition.column())
                    && (condition instanceof Condition.Missing
                            || (field.type() == ColumnType.TEXT) == (condition instanceof Condition.Category))) {
                return;
            }
        }
        throw method.invalid("returned '" + condition.text() + "', which fits no column that it was given");
    }
}
