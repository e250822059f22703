package org.tubes.engine.train;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Builder;
import org.tubes.api.Constraints;
import org.tubes.api.Option;
import org.tubes.api.TrainingSet;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Decision;
import org.tubes.model.Field;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;

/** Holds a builder's decision against the constraints, so that no method can ignore one in silence. */
record Audit(Constraints constraints, Resolved<Builder> method, TrainingSet data) {
    void check(@Nullable Decision decision) {
        if (decision == null) {
            throw method.invalid("returned no decision");
        }
        List<? extends Rule> rules = decision.rules();
        List<Condition> items =
                rules.stream().flatMap(rule -> rule.tube().items().stream()).toList();
        cap(Option.MAX_TUBES, constraints.maxTubes(), rules.size());
        cap(Option.MAX_CONDITIONS, constraints.maxConditions(), items.size());
        int classes = data.classes().size();
        for (Rule rule : rules) {
            cap(Option.MAX_ITEMS, constraints.maxItems(), rule.tube().items().size());
            if (rule.forClass() < 0 || rule.forClass() >= classes) {
                throw method.invalid("returned a tube for class " + rule.forClass() + " of " + classes);
            }
        }
        if (decision instanceof Scorecard card && card.start().size() != classes) {
            throw method.invalid("returned points for " + card.start().size() + " classes, not " + classes);
        }
        for (String column : constraints.requiredColumns()) {
            if (items.stream().noneMatch(item -> item.column().equals(column))) {
                throw method.invalid("did not honour --require-column " + column);
            }
        }
        for (Condition required : constraints.requiredItems()) {
            if (!items.contains(required)) {
                throw method.invalid("did not honour --require '" + required.text() + "'");
            }
        }
        decision.conditionsRead().stream().distinct().forEach(this::checkColumn);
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
