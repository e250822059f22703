package org.tubes.export.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tubes.export.sql.Contest.Entrant;
import org.tubes.model.Checklist;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.Guarantee;
import org.tubes.model.Model;
import org.tubes.model.Phi;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.TubeSystem;

/** Turns one model into a {@link Scoring}: cells, then the items met in each tube, then the decision. */
final class Translation {
    /** PostgreSQL allows 1664 columns in a SELECT, so tubes are taken in batches of about this many values. */
    private static final int BATCH_WIDTH = 600;

    /** A class's number is its index plus one, which leaves this for tubes that disagree. */
    private static final String DISAGREE = "0";

    private final Model model;
    private final Dialect dialect;
    private final Layers layers;
    private final Map<String, ColumnType> types;
    private final int classes;
    private int tubesDone;

    Translation(Model model, Dialect dialect, Collection<String> taken) {
        this.model = model;
        this.dialect = dialect;
        this.types = model.fields().stream().collect(Collectors.toMap(Field::name, Field::type));
        this.classes = model.classes().size();
        this.layers = dialect.dropsColumns()
                ? new Layers(
                        "_",
                        Stream.concat(taken.stream(), types.keySet().stream()).toList())
                : new Layers("", taken);
    }

    Scoring scoring() {
        if (model.decision() instanceof Scorecard scorecard) {
            return scorecard(scorecard);
        }
        String prediction = model.decision() instanceof Checklist checklist
                ? checklist(checklist)
                : system((TubeSystem) model.decision());
        return new Scoring(layers.all(), List.of(), prediction);
    }

    private String checklist(Checklist checklist) {
        List<Checklist> rules = checklist.rules();
        Cells cells = cells(rules);
        String met = count(rules, cells).get(0);
        layers.close("tubes", cells.names());
        return "CASE %s ELSE %s END"
                .formatted(Sql.when(holds(checklist, met), label(checklist.forClass())), label(checklist.otherClass()));
    }

    private Scoring scorecard(Scorecard scorecard) {
        List<String> points = scorecard.start().stream().map(Sql::integer).toList();
        for (List<ScoredTube> batch : batches(scorecard.rules())) {
            Cells cells = cells(batch);
            List<String> met = count(batch, cells);
            layers.close("tubes", cells.names());
            List<String> sums = new ArrayList<>();
            for (int c = 0; c < classes; c++) {
                List<String> terms = new ArrayList<>(List.of(points.get(c)));
                for (int i = 0; i < batch.size(); i++) {
                    terms.addAll(points(batch.get(i), met.get(i), c));
                }
                sums.add(layers.define("points_" + (c + 1), Sql.sum(terms), "Points for " + named(c)));
            }
            layers.close("points", Stream.concat(met.stream(), points.stream()).toList());
            points = sums;
        }
        List<Entrant> entrants = new ArrayList<>();
        for (int c = 0; c < classes; c++) {
            entrants.add(entrant(scorecard, c, points.get(c)));
        }
        String winner =
                Contest.decide(List.of(entrants), dialect, layers).winners().get(0);
        return new Scoring(layers.all(), points, winner);
    }

    private Entrant entrant(Scorecard scorecard, int c, String points) {
        Guarantee guarantee = scorecard.guarantee();
        if (guarantee == null) {
            return new Entrant(points, 0, label(c));
        }
        return guarantee.gates().get(c) instanceof Guarantee.Open open
                ? new Entrant(points, open.minLead(), label(c))
                : new Entrant(points, 0, dialect.asText("NULL"));
    }

    /** The term of one tube in one class's sum, unless it gives that class nothing. */
    private static List<String> points(ScoredTube tube, String met, int c) {
        if (tube.steps().stream().allMatch(step -> step.points().get(c) == 0)) {
            return List.of();
        }
        List<String> branches = new ArrayList<>();
        for (ScoredTube.Step step : tube.steps()) {
            branches.add(
                    0,
                    Sql.when(
                            met + " >= " + step.atLeast(),
                            Sql.integer(step.points().get(c))));
        }
        return List.of("CASE " + String.join(" ", branches) + " ELSE 0 END");
    }

    private String system(TubeSystem system) {
        if (system.rules().isEmpty()) {
            return dialect.asText("NULL");
        }
        List<String> agreed = List.of();
        for (List<TubeSystem.Member> batch : batches(system.rules())) {
            List<String> answers = new ArrayList<>(agreed);
            answers.addAll(answers(batch));
            String first = layers.define("first_answer", Sql.call("COALESCE", answers), "");
            layers.close("any_answer", List.of());
            List<String> differs = answers.stream().map(a -> a + " <> " + first).toList();
            String verdict = "CASE %s ELSE %s END".formatted(Sql.when(Sql.join(" OR ", differs), DISAGREE), first);
            agreed = List.of(layers.define("agreed", verdict, DISAGREE + " where tubes disagree"));
            answers.add(first);
            layers.close("agreement", answers);
        }
        String answer = agreed.get(0);
        return Sql.cases(IntStream.range(0, classes)
                .mapToObj(c -> Sql.when(answer + " = " + (c + 1), label(c)))
                .toList());
    }

    /** For each tube, the number of the class that it answers, or NULL. */
    private List<String> answers(List<TubeSystem.Member> batch) {
        int first = tubesDone + 1;
        Cells cells = cells(batch);
        List<String> met = count(batch, cells);
        boolean impure = batch.stream().anyMatch(TubeSystem.Impure.class::isInstance);
        layers.close("tubes", impure ? List.of() : cells.names());
        List<List<Entrant>> contests = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            if (batch.get(i) instanceof TubeSystem.Impure tube) {
                contests.add(phi(tube, first + i, met.get(i), cells));
            }
        }
        layers.close("phi", cells.names());
        Contest.Results results = Contest.decide(contests, dialect, layers);
        List<String> answers = new ArrayList<>();
        int contest = 0;
        for (int i = 0; i < batch.size(); i++) {
            TubeSystem.Member tube = batch.get(i);
            String answer = tube instanceof TubeSystem.Impure
                    ? results.winners().get(contest++)
                    : "CASE " + Sql.when(holds(tube, met.get(i)), Integer.toString(tube.forClass() + 1)) + " END";
            answers.add(layers.define("answer_" + (first + i), answer, ""));
        }
        List<String> spent = new ArrayList<>(met);
        spent.addAll(results.helpers());
        contests.forEach(entrants -> entrants.forEach(entrant -> spent.add(entrant.score())));
        layers.close("answers", spent);
        return answers;
    }

    /** Each class's ln ω, which is NULL outside the tube. */
    private List<Entrant> phi(TubeSystem.Impure tube, int number, String met, Cells cells) {
        List<Entrant> entrants = new ArrayList<>();
        for (int c = 0; c < classes; c++) {
            List<String> terms =
                    new ArrayList<>(List.of(Sql.integer(tube.phi().start().get(c))));
            for (Phi.Term term : tube.phi().terms()) {
                if (term.weights().get(c) != 0) {
                    terms.add(Sql.only(
                            cells.test(term.condition()), term.weights().get(c)));
                }
            }
            String score = layers.define(
                    "phi_" + number + "_" + (c + 1),
                    "CASE " + Sql.when(holds(tube, met), Sql.sum(terms)) + " END",
                    "Tube " + number + ", weight of " + named(c));
            entrants.add(new Entrant(score, 1, Integer.toString(c + 1)));
        }
        return entrants;
    }

    private List<String> count(List<? extends Rule> batch, Cells cells) {
        List<String> names = new ArrayList<>();
        for (Rule rule : batch) {
            List<String> items = rule.tube().items().stream()
                    .map(item -> Sql.only(cells.test(item), 1))
                    .toList();
            tubesDone++;
            String comment = "Tube " + tubesDone + ": at least " + rule.tube().atLeast() + " of " + items.size();
            names.add(layers.define("met_" + tubesDone, Sql.sum(items), comment));
        }
        return names;
    }

    private Cells cells(List<? extends Rule> batch) {
        return new Cells(batch.stream().flatMap(Translation::conditions).toList(), types, dialect, layers);
    }

    /** There is always one batch, which may be empty. */
    private <R extends Rule> List<List<R>> batches(List<R> rules) {
        List<List<R>> batches = new ArrayList<>();
        Set<String> columns = new HashSet<>();
        int from = 0;
        int values = 0;
        for (int i = 0; i < rules.size(); i++) {
            List<String> read = conditions(rules.get(i)).map(Condition::column).toList();
            int own = rules.get(i) instanceof TubeSystem.Impure ? classes + 3 : 1;
            columns.addAll(read);
            values += own;
            if (i > from && values + columns.size() > BATCH_WIDTH) {
                batches.add(rules.subList(from, i));
                from = i;
                columns = new HashSet<>(read);
                values = own;
            }
        }
        batches.add(rules.subList(from, rules.size()));
        return batches;
    }

    private static Stream<Condition> conditions(Rule rule) {
        Stream<Condition> items = rule.tube().items().stream();
        return rule instanceof TubeSystem.Impure impure
                ? Stream.concat(items, impure.phi().terms().stream().map(Phi.Term::condition))
                : items;
    }

    private static String holds(Rule rule, String met) {
        return met + " >= " + rule.tube().atLeast();
    }

    private String label(int c) {
        return dialect.text(model.classes().get(c));
    }

    private String named(int c) {
        return Sql.remark(model.classes().get(c));
    }
}
