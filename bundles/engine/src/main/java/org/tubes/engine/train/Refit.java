package org.tubes.engine.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tubes.api.Block;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.api.Refitter;
import org.tubes.api.TrainingSet;
import org.tubes.api.Tubes;
import org.tubes.api.Workers;
import org.tubes.engine.prepare.Prepared;
import org.tubes.evaluation.ClassNames;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.Guarantee;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.NumberColumn;
import org.tubes.model.Provenance;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.model.TubeSystem;
import org.tubes.store.Conditions;
import org.tubes.support.ColumnNames;
import org.tubes.support.LocalTrainingSet;
import org.tubes.support.Pool;

/** Keeps a model's tubes, classes and columns, and has the scorecard method fit new points to them. */
public record Refit(Tubes tubes, Listener listener, Model model) {
    private static final String METHOD = "refit";

    public Model to(Table table, Options given) {
        Scorecard card = asScorecard();
        Options options = options(given);
        Training training = Training.of(tubes.catalogue(), options, listener);
        if (!(training.plugins().method().plugin() instanceof Refitter refitter)) {
            throw training.plugins().method().invalid("cannot refit");
        }
        Model fitted;
        try (Pool workers = Pool.of(options)) {
            TrainingSet data = rows(table, options, workers);
            fitted = training.model(
                    model.label(),
                    data,
                    training.run(data, workers, System.nanoTime()),
                    (rows, run) -> refitter.refit(card, rows, run));
        }
        Scorecard result = (Scorecard) fitted.decision();
        if (card.guarantee() != null) {
            Guarantee old = card.guarantee();
            result = result.with(new Guarantee(old.maxError(), old.confidence(), old.heldOutRows(), old.gates(), true));
        }
        Provenance made = fitted.provenance();
        Provenance provenance = new Provenance(
                METHOD, made.options(), Map.of(), made.classRows(), made.columns(), false, made.profiles());
        return new Model(model.label(), model.classes(), model.fields(), result, provenance);
    }

    /** What mattered when the model was trained still does, unless it is given anew. */
    private Options options(Options given) {
        Options options = Options.label(model.label());
        Options trained = new Options(model.provenance().options());
        Options rest = given.without(Reading.TYPE);
        for (Option<?> option : Tubes.REFIT_OPTIONS) {
            Options source = given.has(option) || option.equals(Option.LABEL) ? given : trained;
            for (String value : source.given().getOrDefault(option.name(), List.of())) {
                options = (option.equals(Option.LABEL) ? options.without(option) : options).with(option.name(), value);
            }
            rest = rest.without(option);
        }
        if (!rest.given().isEmpty()) {
            throw new InputException("refit keeps the tubes as they are, so it does not take --"
                    + String.join(", --", rest.given().keySet()));
        }
        for (String direction : trained.all(Option.DIRECTION)) {
            String column = direction.substring(0, Math.max(0, direction.lastIndexOf('=')));
            if (new ColumnNames("", model.fields().stream().map(Field::name).toList())
                    .find(column)
                    .isPresent()) {
                options = options.with(Option.DIRECTION, direction);
            }
        }
        return options;
    }

    private Scorecard asScorecard() {
        if (model.decision() instanceof Scorecard card) {
            return card;
        }
        List<ScoredTube> rules = new ArrayList<>();
        int classes = model.classes().size();
        for (Rule rule : model.decision().rules()) {
            if (rule instanceof TubeSystem.Impure) {
                throw new InputException("impure tubes decide by their phi and have no points to refit; train again");
            }
            List<Integer> points = IntStream.range(0, classes)
                    .mapToObj(c -> c == rule.forClass() ? 1 : 0)
                    .toList();
            // A tube that holds every row is the scorecard's start.
            if (rule.tube().atLeast() > 0) {
                rules.add(new ScoredTube(
                        rule.tube().items(),
                        List.of(new ScoredTube.Step(rule.tube().atLeast(), points)),
                        List.of()));
            }
        }
        listener.note("the model had no points; the result is a scorecard of its tubes, which answers every row");
        Scorecard.Odds odds = new Scorecard.Odds(1, Collections.nCopies(classes, 0.0));
        return new Scorecard(Collections.nCopies(classes, 0), rules, odds, null);
    }

    /** The rows as training would take them, but with the model's columns, and its classes in its order. */
    private TrainingSet rows(Table table, Options options, Workers workers) {
        // Preparing a column of row numbers in place of the features tells which rows are kept.
        ColumnNames names = ColumnNames.of(table);
        List<Column> columns = new ArrayList<>();
        List.of(Option.LABEL, Option.WEIGHT).stream()
                .flatMap(option -> options.get(option).map(name -> names.require(name, "--" + option.name())).stream())
                .distinct()
                .forEach(name -> columns.add(table.column(name)));
        String counter = "#" + columns.stream().map(Column::name).toList();
        columns.add(NumberColumn.of(
                counter,
                ColumnType.NUMBER,
                IntStream.range(0, table.rows()).asDoubleStream().toArray()));
        TrainingSet labelled = Prepared.of(new Table(table.name(), table.rows(), columns), options, workers, listener)
                .data();
        Block kept = labelled.whole();
        NumberColumn numbers = (NumberColumn) kept.features().column(counter);
        Table features = tubes.conform(table, model.fields())
                .select(IntStream.range(0, kept.size())
                        .map(row -> (int) numbers.get(row))
                        .toArray());
        int[] own = ownClasses(labelled.classes(), table.name());
        Optional<NumberColumn> weights = Optional.of(kept)
                .filter(Block::weighted)
                .map(block -> NumberColumn.of(
                        counter,
                        ColumnType.NUMBER,
                        IntStream.range(0, block.size())
                                .mapToDouble(block::weight)
                                .toArray()));
        Codes labels =
                Codes.of(kept.size(), own.length, row -> own[kept.labels().get(row)]);
        List<Field> fields = model.fields().stream()
                .map(field -> features.column(field.name()) instanceof TextColumn text
                        ? new Field(field.name(), field.type(), text.values(), field.exactCase())
                        : field)
                .toList();
        return new LocalTrainingSet(
                fields, model.classes(), new Block(features, labels, weights.orElse(null), 0), workers);
    }

    /** For each of the table's classes, its index in the model. */
    private int[] ownClasses(List<String> found, String table) {
        ClassNames names = new ClassNames();
        int classes = names.ofModel(model.classes()).length;
        TextColumn spelled = TextColumn.of(model.label(), found);
        int[] ofCode = names.ofCodes(spelled);
        int[] own = IntStream.range(0, found.size())
                .map(c -> ofCode[spelled.codes().get(c)])
                .toArray();
        if (IntStream.of(own).distinct().count() != classes || IntStream.of(own).anyMatch(c -> c < 0 || c >= classes)) {
            throw new InputException(table + " has the classes " + Conditions.some(found) + ", and the model has "
                    + Conditions.some(model.classes()) + "; refit needs rows of each of the model's, and no others");
        }
        return own;
    }
}
