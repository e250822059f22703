package org.tubes.recognizer.wording;

import java.util.ArrayList;
import java.util.List;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.Checklist;
import org.tubes.model.Condition;
import org.tubes.model.Model;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.Tube;
import org.tubes.model.TubeSystem;

/** A card being written, with the sentences that all kinds of decision share. */
abstract sealed class Draft permits ScorecardDraft, SystemDraft, ChecklistDraft {
    final Model model;
    final List<String> classes;
    final boolean edited;
    final List<String> warnings = new ArrayList<>();
    final List<String> opening = new ArrayList<>();
    final List<String> decision = new ArrayList<>();
    final List<Card.Grid> grids = new ArrayList<>();
    final List<Card.Line> gates = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    private final List<Card.Entry> tubes = new ArrayList<>();

    Draft(Model model) {
        this.model = model;
        classes = model.classes();
        edited = model.provenance().edited();
    }

    static Draft of(Model model) {
        if (model.decision() instanceof Scorecard card) {
            return new ScorecardDraft(model, card);
        }
        return model.decision() instanceof TubeSystem system
                ? new SystemDraft(model, system)
                : new ChecklistDraft(model, (Checklist) model.decision());
    }

    abstract String kind();

    abstract void write();

    final Card card() {
        if (edited) {
            warnings.add("Written or edited by hand. Run `test` to see how well it does.");
        }
        List<Condition> read = model.decision().conditionsRead();
        if (!read.isEmpty()) {
            opening.add(
                    read.stream().anyMatch(c -> c instanceof Condition.Missing asked && asked.missing())
                            ? "Tick each item that is met. A missing value meets only \"is missing\"."
                            : "Tick each item that is met. A missing value meets none.");
        }
        List<String> exact = read.stream()
                .filter(c -> c instanceof Condition.Category category && category.exactCase())
                .map(Condition::column)
                .distinct()
                .toList();
        if (!exact.isEmpty()) {
            opening.add("Letter case matters in " + Words.list(exact, "and") + ".");
        }
        write();
        Options options = new Options(model.provenance().options());
        if (!edited && options.has(Option.COST)) {
            notes.add("Mistakes were weighed by the cost of missing a row: "
                    + String.join(", ", options.all(Option.COST)) + ".");
        }
        if (!edited && options.has(Option.WEIGHT)) {
            notes.add("Rows were weighed by " + options.get(Option.WEIGHT).orElseThrow()
                    + ", but are counted once each here.");
        }
        floor(options, Option.MIN_SENSITIVITY, "Sensitivity");
        floor(options, Option.MIN_SPECIFICITY, "Specificity");
        List<Long> rows = model.provenance().classRows();
        if (!rows.isEmpty()) {
            String verb = model.provenance().method().equals("refit") ? "points refitted to " : "learned from ";
            String sentence = (edited ? "before the edit, " : "") + verb + Words.rows(rows, classes, "row") + ".";
            notes.add(Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1));
        }
        return new Card(
                kind() + " for " + model.label(), size(), warnings, opening, tubes, grids, decision, gates, notes);
    }

    private void floor(Options options, Option<Double> option, String figure) {
        if (!edited) {
            String positive = options.get(Option.POSITIVE).orElse(classes.get(classes.size() - 1));
            options.get(option)
                    .ifPresent(floor -> notes.add(figure + " for " + positive + " is at least " + Words.percent(floor)
                            + " on the training rows; on new rows it may be lower."));
        }
    }

    private String size() {
        if (tubes.isEmpty()) {
            return "no tubes";
        }
        String size = Words.count(tubes.size(), "tube") + ", " + Words.count(model.conditions(), "condition");
        return model.phiTerms() == 0 ? size : size + " and " + Words.count(model.phiTerms(), "term") + " of phi";
    }

    /** {@code figure} follows the counts, and is dropped with them when they are stale. */
    final void add(Rule rule, String heading, String tableHeading, List<Card.Line> table, String figure) {
        String evidence = rule.held().isEmpty()
                ? "Set by hand: its training rows were not counted."
                : "Holds " + Words.rows(rule.held(), classes, "training row") + figure + ".";
        List<String> items = rule.tube().items().stream().map(Condition::text).toList();
        tubes.add(new Card.Entry("Tube " + (tubes.size() + 1), heading, items, tableHeading, table, evidence));
    }

    /** Such as "if at least 2 of these 3". */
    static String when(Tube tube) {
        int items = tube.items().size();
        if (tube.atLeast() == 0) {
            return "for every row";
        }
        if (items == 1) {
            return "if";
        }
        if (items == 2) {
            return tube.atLeast() == 1 ? "if either of these" : "if both of these";
        }
        String share = tube.atLeast() == items ? "all" : tube.atLeast() == 1 ? "any" : "at least " + tube.atLeast();
        return "if " + share + " of these " + items;
    }
}
