package org.tubes.pmml;

import static org.tubes.pmml.Expressions.apply;
import static org.tubes.pmml.Expressions.real;
import static org.tubes.pmml.Expressions.ref;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.dmg.pmml.DataType;
import org.dmg.pmml.Expression;
import org.dmg.pmml.MiningFunction;
import org.dmg.pmml.OutputField;
import org.dmg.pmml.PMMLFunctions;
import org.dmg.pmml.Predicate;
import org.dmg.pmml.ResultFeature;
import org.dmg.pmml.SimplePredicate;
import org.dmg.pmml.True;
import org.dmg.pmml.scorecard.Attribute;
import org.dmg.pmml.scorecard.Characteristic;
import org.dmg.pmml.scorecard.Characteristics;
import org.dmg.pmml.scorecard.Scorecard.ReasonCodeAlgorithm;
import org.tubes.model.Bands;
import org.tubes.model.Model;
import org.tubes.model.PointsTable;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.pmml.Expressions.Branch;
import org.tubes.recognizer.wording.Factor;

/** A card for two classes as PMML's Scorecard: a characteristic for each table and tube, and outputs from the score. */
final class TwoClasses {
    private final Model model;
    private final Scorecard card;
    private final Fields fields;

    TwoClasses(Model model, Scorecard card, Fields fields) {
        this.model = model;
        this.card = card;
        this.fields = fields;
    }

    org.dmg.pmml.Model scorecard(int reasons) {
        List<Factor> factors = Factor.of(model.with(card));
        List<Characteristic> parts = new ArrayList<>();
        for (PointsTable table : card.tables()) {
            parts.add(table(table, factors.get(parts.size()).levels()));
        }
        for (int tube = 0; tube < card.rules().size(); tube++) {
            parts.add(tube(tube, factors.get(parts.size()).levels()));
        }
        if (parts.isEmpty()) {
            parts.add(new Characteristic(List.of(attribute(True.INSTANCE, 0, new Factor.Level(0, ""))))
                    .setBaselineScore(0));
        }
        addOutputs(reasons);
        return new org.dmg.pmml.scorecard.Scorecard(
                        MiningFunction.REGRESSION, fields.schema(), new Characteristics(parts))
                .setInitialScore(card.baseScore())
                .setUseReasonCodes(true)
                .setReasonCodeAlgorithm(
                        risesWithRisk() ? ReasonCodeAlgorithm.POINTS_ABOVE : ReasonCodeAlgorithm.POINTS_BELOW)
                .setBaselineMethod(
                        risesWithRisk()
                                ? org.dmg.pmml.scorecard.Scorecard.BaselineMethod.MIN
                                : org.dmg.pmml.scorecard.Scorecard.BaselineMethod.MAX)
                .setOutput(fields.outputs());
    }

    private boolean risesWithRisk() {
        return card.scored() == card.positive();
    }

    private Characteristic table(PointsTable table, List<Factor.Level> levels) {
        List<Attribute> lines = fields.lines(table.bands()).stream()
                .map(line -> attribute(
                        line.test().map(Check::predicate).orElse(True.INSTANCE),
                        card.score(table.pointsOn(line.index())),
                        levels.get(line.index() == Bands.NO_LINE ? levels.size() - 1 : line.index())))
                .toList();
        return characteristic(table.column(), lines, table.points().stream().mapToInt(card::score));
    }

    private Characteristic tube(int index, List<Factor.Level> levels) {
        ScoredTube tube = card.rules().get(index);
        String met = fields.count(index, tube.items());
        List<Attribute> steps = new ArrayList<>(List.of(attribute(True.INSTANCE, 0, levels.get(0))));
        for (ScoredTube.Step step : tube.steps()) {
            Predicate reached = new SimplePredicate(met, SimplePredicate.Operator.GREATER_OR_EQUAL, step.atLeast());
            steps.add(0, attribute(reached, card.score(step.points()), levels.get(step.atLeast())));
        }
        return characteristic(
                met,
                steps,
                steps.stream().mapToInt(step -> step.getPartialScore().intValue()));
    }

    /** Reasons are measured from the safest line. */
    private Characteristic characteristic(String name, List<Attribute> attributes, IntStream points) {
        IntSummaryStatistics range = points.summaryStatistics();
        return new Characteristic(attributes)
                .setName(name)
                .setBaselineScore(risesWithRisk() ? range.getMin() : range.getMax());
    }

    /** Every line needs a reason code, so that of a line which adds no risk is empty. */
    private static Attribute attribute(Predicate test, int points, Factor.Level level) {
        return new Attribute(test).setPartialScore(points).setReasonCode(level.excess() > 0 ? level.text() : "");
    }

    private void addOutputs(int reasons) {
        boolean scorecard = model.decision() instanceof Scorecard;
        OutputField total = fields.output("score", DataType.DOUBLE, ResultFeature.PREDICTED_VALUE);
        Expression score = ref(total.requireName());
        if (!scorecard) {
            total.setFinalResult(false);
        }
        List<Branch> answers = new ArrayList<>();
        card.answeredFrom()
                .ifPresent(least -> answers.add(answer(PMMLFunctions.GREATEROREQUAL, score, least, card.scored())));
        card.otherAnsweredBelow()
                .ifPresent(bound -> answers.add(answer(PMMLFunctions.LESSTHAN, score, bound, 1 - card.scored())));
        fields.output(
                "prediction", DataType.STRING, fields.unlessRefused(Expressions.first(answers, Expressions.missing())));
        for (int c = 0; c < 2 && scorecard; c++) {
            int against = c == card.scored() ? -1 : 1;
            Expression logit = apply(
                    PMMLFunctions.ADD,
                    apply(PMMLFunctions.MULTIPLY, real(against * card.odds().logitPerPoint()), score),
                    real(against * card.logitAtZero()));
            fields.output(
                    "p_" + model.classes().get(c),
                    DataType.DOUBLE,
                    apply(
                            PMMLFunctions.DIVIDE,
                            real(1),
                            apply(PMMLFunctions.ADD, real(1), apply(PMMLFunctions.EXP, logit))));
        }
        for (int rank = 1; rank <= reasons; rank++) {
            fields.output("reason_" + rank, DataType.STRING, ResultFeature.REASON_CODE)
                    .setRank(rank);
        }
    }

    private Branch answer(String comparison, Expression score, long bound, int c) {
        return new Branch(
                apply(comparison, score, real((double) bound)),
                Expressions.text(model.classes().get(c)));
    }
}
