package org.tubes.recognizer.wording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import org.tubes.model.Guarantee;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;

/** The card of a scorecard. */
final class ScorecardDraft extends Draft {
    private static final int SHORTEST_GRID = 3;

    private final Scorecard card;

    ScorecardDraft(Model model, Scorecard card) {
        super(model);
        this.card = card;
    }

    @Override
    String kind() {
        return "Scorecard";
    }

    @Override
    void write() {
        if (card.columns().isEmpty() && !edited) {
            opening.add("No tube was found that tells the classes apart better than chance would.");
        }
        if (card.columns().isEmpty() && card.guarantee() == null) {
            int leader = card.start().indexOf(Collections.max(card.start()));
            decision.add("Every row gets the answer " + classes.get(leader) + ".");
            return;
        }
        opening.add(
                card.start().stream().allMatch(points -> points == 0)
                        ? "Every class starts with 0 points."
                        : "Start with these points: " + Words.totals(card.start(), classes) + ".");
        card.rules().forEach(this::write);
        findGrids();
        decision.add("Add up each class's points. The most points wins; a tie goes to "
                + (classes.size() == 2 ? classes.get(0) : "the first of " + String.join(", ", classes)) + ".");
        card.findGuarantee().ifPresent(this::write);
        for (int gainer = 0; gainer < 2 && classes.size() == 2 && !card.rules().isEmpty(); gainer++) {
            int other = 1 - gainer;
            if (card.rules().stream()
                    .flatMap(tube -> tube.steps().stream())
                    .allMatch(step -> step.points().get(other) == 0)) {
                shortcut(gainer, other);
                return;
            }
        }
    }

    /** Where only one of two classes gains points, the whole decision is a threshold on one sum. */
    private void shortcut(int gainer, int other) {
        long behind = (long) card.start().get(other) - card.start().get(gainer);
        List<String> parts = new ArrayList<>();
        leadNeeded(gainer).ifPresent(lead -> parts.add((behind + lead) + " or more is " + classes.get(gainer)));
        leadNeeded(other).ifPresent(lead -> parts.add((behind - lead) + " or less is " + classes.get(other)));
        if (!parts.isEmpty()) {
            boolean gap = parts.size() == 1
                    || leadNeeded(0).orElseThrow() + leadNeeded(1).orElseThrow() > 1;

            decision.add("In short, add up the tubes alone: " + String.join(", ", parts)
                    + (gap ? ", and the rest is refused." : "."));
        }
    }

    /** Of two classes the second loses ties, so it needs at least 1. Empty for one that is never answered. */
    private OptionalLong leadNeeded(int classIndex) {
        Guarantee.Gate gate =
                card.findGuarantee().map(g -> g.gates().get(classIndex)).orElse(new Guarantee.Open(0, 0, 0));
        return gate instanceof Guarantee.Open open
                ? OptionalLong.of(Math.max(open.minLead(), classIndex))
                : OptionalLong.empty();
    }

    private void write(ScoredTube tube) {
        List<ScoredTube.Step> steps = tube.steps();
        if (steps.size() == 1) {
            add(tube, Words.points(steps.get(0).points(), classes) + " " + when(tube.tube()), "", List.of(), "");
            return;
        }
        int items = tube.items().size();
        if (isLadder(steps)) {
            int free = steps.get(0).atLeast() - 1;
            String heading =
                    Words.points(steps.get(0).points(), classes) + ", for each of these " + items + " that is met"
                            + (free == 0 ? "" : " beyond the first" + (free == 1 ? "" : " " + free))
                            + (free + steps.size() == items ? "" : ", at most " + steps.size() + " times");
            add(tube, heading, "", List.of(), "");
            return;
        }
        List<Card.Line> table = new ArrayList<>();
        table.add(new Card.Line(span(0, steps.get(0).atLeast() - 1), "no points"));
        for (int i = 0; i < steps.size(); i++) {
            int last = i + 1 < steps.size() ? steps.get(i + 1).atLeast() - 1 : items;
            table.add(new Card.Line(
                    span(steps.get(i).atLeast(), last),
                    Words.points(steps.get(i).points(), classes)));
        }
        add(tube, "Count how many of these " + items + " are met", "That count gives:", table, "");
    }

    /** Whether each further item met, up to the last step, brings the first step's points again. */
    private boolean isLadder(List<ScoredTube.Step> steps) {
        ScoredTube.Step first = steps.get(0);
        for (int i = 1; i < steps.size(); i++) {
            for (int c = 0; c < classes.size(); c++) {
                if (steps.get(i).atLeast() != first.atLeast() + i
                        || steps.get(i).points().get(c)
                                != (i + 1L) * first.points().get(c)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void findGrids() {
        int from = 0;
        for (int to = 0; to <= card.rules().size(); to++) {
            if (to == card.rules().size() || card.rules().get(to).items().size() > 1) {
                if (to - from >= SHORTEST_GRID) {
                    grids.add(new Card.Grid(from, to, "Each of these that is met gives the points in its row"));
                }
                from = to + 1;
            }
        }
    }

    private static String span(int first, int last) {
        return (first == last ? Integer.toString(first) : first + (last == first + 1 ? " or " : " to ") + last)
                + " met";
    }

    private void write(Guarantee guarantee) {
        decision.add("Refuse unless the winner leads every other class by as much as the table below asks.");
        for (int c = 0; c < classes.size(); c++) {
            Guarantee.Gate gate = guarantee.gates().get(c);
            gates.add(new Card.Line(classes.get(c), rule(gate) + (guarantee.voided() ? "" : evidence(gate))));
        }
        String bound = "at most " + Words.percent(guarantee.maxError());
        if (guarantee.voided()) {
            warnings.add("Its guarantee (" + bound + " wrong) is void, because the model has changed since. It still"
                    + " refuses as before, but promises nothing until `certify` is run on fresh rows.");
        } else if (guarantee.gates().stream().allMatch(Guarantee.Closed.class::isInstance)) {
            warnings.add("Every row is refused: " + Words.count(guarantee.heldOutRows(), "held-out row")
                    + " could not show for any class that " + bound + " of its answers are wrong.");
        } else {
            notes.add("Guarantee: with " + Words.percent(guarantee.confidence()) + " confidence, " + bound
                    + " of the rows given each answer are wrong. It rests on "
                    + Words.count(guarantee.heldOutRows(), "held-out row")
                    + ", and holds for new rows drawn like them.");
        }
    }

    private static String rule(Guarantee.Gate gate) {
        if (gate instanceof Guarantee.Open open) {
            return open.minLead() <= 0
                    ? "answered whenever it wins"
                    : "needs a lead of at least " + Words.count(open.minLead(), "point");
        }
        return "never answered";
    }

    private static String evidence(Guarantee.Gate gate) {
        if (gate instanceof Guarantee.Open open) {
            return " (held out: " + Words.number(open.wrong()) + " wrong of " + Words.number(open.answered()) + ")";
        }
        return " (certifying takes at least " + Words.count(((Guarantee.Closed) gate).rowsNeeded(), "held-out answer")
                + ", none wrong)";
    }
}
