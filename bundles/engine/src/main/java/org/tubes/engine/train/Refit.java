package org.tubes.engine.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.api.Refitter;
import org.tubes.api.TrainingSet;
import org.tubes.api.Tubes;
import org.tubes.engine.prepare.Prepared;
import org.tubes.model.Column;
import org.tubes.model.Field;
import org.tubes.model.Guarantee;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Provenance;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.Table;
import org.tubes.model.TubeSystem;
import org.tubes.support.ColumnNames;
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
            TrainingSet data = Prepared.against(model, table, tubes.conform(table, model.fields()), options, workers, listener).data();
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
                METHOD, made.options(), Map.of(), made.classRows(), made.columns(), false, made.profiles(), made.aims());
        Column label = table.column(ColumnNames.of(table).require(options.get(Option.LABEL).orElseThrow(), "--label"));
        return fitted.with(result).with(provenance.withNoClass(label)).with(model.names());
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
        options = options.with(Option.ON_GAP, model.gaps().refuse() || model.gaps().complete().isEmpty() ? "refuse" : "average");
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
}
