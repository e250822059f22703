package org.tubes.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tubes.model.Checklist;
import org.tubes.model.Guarantee;
import org.tubes.model.Model;
import org.tubes.model.Phi;
import org.tubes.model.Profile;
import org.tubes.model.Provenance;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.TubeSystem;

/** Turns a model into the tree of its file: maps, lists and scalars. */
final class ModelWriter {
    private final Model model;

    ModelWriter(Model model) {
        this.model = model;
    }

    Map<String, Object> tree() {
        Map<String, Object> tree = object("format", ModelFile.FORMAT, "kind", kind());
        tree.putAll(object("label", model.label(), "classes", model.classes()));
        if (model.decision() instanceof Scorecard card) {
            tree.put("start", byClass(card.start()));
        }
        List<Object> tubes = new ArrayList<>();
        for (Rule rule : model.decision().rules()) {
            Map<String, Object> tube = tube(rule);
            Profile profile = model.provenance().profile(tubes.size());
            if (!profile.equals(Profile.UNKNOWN)) {
                tube.put("by_items_met", profile.rows());
            }
            if (!rule.held().isEmpty() || !profile.equals(Profile.UNKNOWN)) {
                tube.put(Check.KEY, Check.ofTube(tube));
            }
            tubes.add(tube);
        }
        tree.put("tubes", tubes);
        boolean edited = model.provenance().edited();
        if (model.decision() instanceof Scorecard card) {
            Scorecard.Odds odds = card.odds();
            tree.put("odds", object("logit_per_point", odds.logitPerPoint(), "offsets", byClass(odds.offsets())));
            card.findGuarantee().ifPresent(guarantee -> tree.put("guarantee", guarantee(guarantee)));
        } else if (model.decision() instanceof Checklist list) {
            tree.put("otherwise", model.classes().get(list.otherClass()));
            if (!edited) {
                tree.put("proof", proof(list.proof()));
            }
        } else if (model.decision() instanceof TubeSystem system && !edited) {
            tree.put("uncovered", system.uncovered());
        }
        tree.put("columns", model.fields().stream().map(Fields::write).toList());
        tree.put("provenance", provenance());
        tree.put(Check.KEY, Check.ofModel(tree));
        return tree;
    }

    String kind() {
        return model.decision() instanceof Scorecard
                ? "scorecard"
                : model.decision() instanceof Checklist ? "checklist" : "system";
    }

    Map<String, Object> tube(Rule rule) {
        Map<String, Object> tube = object();
        List<String> items = rule.tube().items().stream().map(Conditions::write).toList();
        if (rule instanceof ScoredTube scored && scored.steps().size() > 1) {
            tube.putAll(object("items", items, "steps", steps(scored)));
        } else {
            if (rule instanceof ScoredTube scored) {
                tube.put("points", unlessZero(scored.steps().get(0).points()));
            } else {
                tube.put("class", model.classes().get(rule.forClass()));
            }
            tube.putAll(object("at_least", rule.tube().atLeast(), "items", items));
        }
        if (rule instanceof TubeSystem.Impure impure) {
            tube.put("phi", phi(impure.phi()));
        }
        if (!rule.held().isEmpty()) {
            tube.put("held", byClass(rule.held()));
            if (rule instanceof TubeSystem.Member member) {
                tube.put("q", member.q());
            }
        }
        return tube;
    }

    List<Map<String, Object>> steps(ScoredTube tube) {
        return tube.steps().stream()
                .map(step -> object("at_least", step.atLeast(), "points", unlessZero(step.points())))
                .toList();
    }

    private Map<String, Object> phi(Phi phi) {
        List<Map<String, Object>> terms = phi.terms().stream()
                .map(term -> object("if", Conditions.write(term.condition()), "weights", unlessZero(term.weights())))
                .toList();
        return object("unit", phi.unit(), "start", byClass(phi.start()), "terms", terms);
    }

    Map<String, Object> guarantee(Guarantee guarantee) {
        List<Object> gates = new ArrayList<>();
        for (Guarantee.Gate gate : guarantee.gates()) {
            if (gate instanceof Guarantee.Open open) {
                gates.add(
                        guarantee.voided()
                                ? object("min_lead", open.minLead())
                                : object(
                                        "min_lead",
                                        open.minLead(),
                                        "answered",
                                        open.answered(),
                                        "wrong",
                                        open.wrong()));
            } else {
                gates.add(object("never", true, "rows_needed", ((Guarantee.Closed) gate).rowsNeeded()));
            }
        }
        Map<String, Object> tree = object("max_error", guarantee.maxError(), "confidence", guarantee.confidence());
        tree.putAll(object("held_out_rows", guarantee.heldOutRows(), "void", guarantee.voided()));
        tree.put("gates", byClass(gates));
        return tree;
    }

    private static Map<String, Object> proof(Checklist.Proof proof) {
        Map<String, Object> tree = object("mistakes", proof.mistakes(), "cost", proof.cost());
        tree.putAll(object("lower_bound", proof.lowerBound(), "candidates", proof.candidates()));
        tree.putAll(object("max_items", proof.maxItems(), "proven_items", proof.provenItems()));
        tree.put("optimal", proof.optimal());
        return tree;
    }

    Map<String, Object> provenance() {
        Provenance provenance = model.provenance();
        Map<String, Object> tree = object("method", provenance.method(), "options", provenance.options());
        tree.put("strategies", provenance.strategies());
        if (!provenance.classRows().isEmpty()) {
            tree.put("class_rows", byClass(provenance.classRows()));
        }
        tree.putAll(object("columns", provenance.columns(), "edited", provenance.edited()));
        return tree;
    }

    Map<String, Object> byClass(List<?> values) {
        Map<String, Object> tree = object();
        for (int c = 0; c < values.size(); c++) {
            tree.put(model.classes().get(c), values.get(c));
        }
        return tree;
    }

    Map<String, Object> unlessZero(List<? extends Number> values) {
        Map<String, Object> tree = byClass(values);
        tree.values().removeIf(value -> ((Number) value).longValue() == 0);
        return tree;
    }

    /** An object from keys and values in turn, in that order. */
    static Map<String, Object> object(Object... pairs) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            object.put((String) pairs[i], pairs[i + 1]);
        }
        return object;
    }
}
