package org.tubes.recognizer.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.tubes.api.Alternative;
import org.tubes.api.Explanation;
import org.tubes.model.Checklist;
import org.tubes.model.Condition;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.model.Tube;
import org.tubes.model.Verdict;

/** Puts one model's explanations in words. It is safe across threads. */
public final class Explanations {
    private final Model model;
    private final List<String> classes;
    private final List<Tube> tubes;
    // Writing a cut's shortest decimal is slow, so each item is written once.
    private final Map<Condition, String> texts;
    private final Map<List<Integer>, String> phrases = new ConcurrentHashMap<>();

    /** Prepares to word the explanations of this model. */
    public Explanations(Model model) {
        this.model = model;
        classes = model.classes();
        tubes = model.decision().rules().stream().map(rule -> rule.tube()).toList();
        texts = model.decision().conditionsRead().stream()
                .distinct()
                .collect(Collectors.toMap(condition -> condition, Condition::text));
    }

    /** One line: the tubes that hold the case, the items met, and the points. Names are not escaped. */
    public String line(Explanation explanation) {
        StringBuilder line = new StringBuilder(256);
        for (int tube = 0; tube < tubes.size(); tube++) {
            Explanation.Match match = explanation.tubes().get(tube);
            if (match.holds() || model.decision() instanceof Checklist) {
                line.append(line.isEmpty() ? "" : " | ").append("tube ").append(tube + 1);
                line.append(": ").append(standing(tube, match));
                for (int i = 0; i < match.met().size(); i++) {
                    line.append(i == 0 ? " (" : "; ")
                            .append(texts.get(match.met().get(i)));
                }
                line.append(match.met().isEmpty() ? ", " : "), ").append(effect(tube, match));
            }
        }
        if (line.isEmpty()) {
            line.append(Reasons.NO_TUBE.reason());
        }
        if (!explanation.totals().isEmpty()) {
            line.append(" | total: ").append(Words.totals(explanation.totals(), classes));
        }
        return line.toString();
    }

    /** A page for a terminal: the verdict, the card with this case's items ticked, and what would alter the verdict. */
    public String page(Explanation explanation, Optional<Alternative> alternative) {
        CardText page = new CardText();
        page.line("", model.label() + ": " + verdict(explanation));
        if (model.decision() instanceof Scorecard card) {
            page.paragraph(List.of("Start: " + Words.totals(card.start(), classes) + "."));
        }
        String indent = CardText.indent(tubes.size());
        for (int tube = 0; tube < tubes.size(); tube++) {
            Explanation.Match match = explanation.tubes().get(tube);
            page.heading("Tube " + (tube + 1), indent, standing(tube, match) + ", " + effect(tube, match));
            for (Condition item : tubes.get(tube).items()) {
                page.line(indent + (match.met().contains(item) ? "  [x] " : "  [ ] "), item.text());
            }
        }
        if (!explanation.totals().isEmpty()) {
            page.paragraph(List.of("Total: " + Words.totals(explanation.totals(), classes) + "."));
        }
        page.blank();
        alternative.ifPresentOrElse(
                found -> changes(found, page), () -> page.line("", "No change was found that alters the answer."));
        return page.toString();
    }

    private String verdict(Explanation explanation) {
        if (explanation.verdict() instanceof Verdict.Refusal refusal) {
            return "refused (" + refusal.reason() + ")";
        }
        Verdict.Answer answer = (Verdict.Answer) explanation.verdict();
        if (explanation.probabilities().isEmpty() || model.provenance().edited()) {
            return answer.label();
        }
        double probability = explanation.probabilities().get(answer.classIndex());
        return answer.label() + " (probability " + (probability > 0.999 ? "over 0.999" : Words.rounded(probability))
                + ")";
    }

    private static void changes(Alternative alternative, CardText page) {
        int count = alternative.changes().size();
        String result = alternative.verdict() instanceof Verdict.Answer answer ? answer.label() : "a refusal";
        page.line(
                "",
                Words.count(count, "change") + " would give " + result
                        + (count == 1 ? ":" : alternative.fewest() ? ", and no fewer would:" : " (fewer might do):"));
        for (Alternative.Change change : alternative.changes()) {
            page.line("  ", change.to().stream().map(Condition::text).collect(Collectors.joining(" and ")));
        }
    }

    private String standing(int tube, Explanation.Match match) {
        return match.met().size() + " of " + tubes.get(tube).items().size() + " met";
    }

    private String effect(int tube, Explanation.Match match) {
        if (!match.holds()) {
            return "needs " + tubes.get(tube).atLeast();
        }
        if (!match.points().isEmpty()) {
            return phrases.computeIfAbsent(match.points(), points -> Words.points(points, classes));
        }
        List<String> names = new ArrayList<>();
        match.answers().forEach(c -> names.add(classes.get(c)));
        return (names.size() == 1 ? "says " : "ties between ") + Words.list(names, "and");
    }
}
