package org.tubes.store;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tubes.model.Checklist;
import org.tubes.model.Condition;
import org.tubes.model.Model;
import org.tubes.model.Numbers;
import org.tubes.model.Phi;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.TubeSystem;

/** What {@code show --json} prints. Figures that an edit has made stale are left out. */
public final class ModelSummary {
    private ModelSummary() {}

    /** Writes the summary's fields into an object that the caller has opened. */
    public static void write(Model model, JsonGenerator json) throws IOException {
        ModelWriter writer = new ModelWriter(model);
        boolean edited = model.provenance().edited();
        Map<String, Object> tree = ModelWriter.object("kind", writer.kind(), "label", model.label());
        tree.putAll(ModelWriter.object("classes", model.classes(), "edited", edited));
        tree.putAll(ModelWriter.object("conditions", model.conditions(), "columns_read", model.fields().size()));
        tree.putAll(ModelWriter.object("turns", model.turns(), "numbers", model.numbers()));
        tree.put(
                "tubes",
                model.decision().rules().stream()
                        .map(rule -> tube(model, writer, rule))
                        .toList());
        if (model.decision() instanceof Scorecard card) {
            tree.put("start", writer.byClass(card.start()));
            card.findGuarantee().ifPresent(guarantee -> tree.put("guarantee", writer.guarantee(guarantee)));
        } else if (model.decision() instanceof Checklist list) {
            tree.put("otherwise", model.classes().get(list.otherClass()));
            Checklist.Proof proof = list.proof();
            tree.put("proven_optimal", proof.optimal() && !edited);
            if (!edited) {
                tree.putAll(ModelWriter.object("training_mistakes", proof.mistakes(), "training_cost", proof.cost()));
                tree.putAll(ModelWriter.object("lower_bound", proof.lowerBound(), "candidates", proof.candidates()));
                tree.putAll(ModelWriter.object("max_items", proof.maxItems(), "proven_items", proof.provenItems()));
                tree.put("gap", proof.cost() > 0 ? (proof.cost() - proof.lowerBound()) / proof.cost() : 0.0);
            }
        } else if (model.decision() instanceof TubeSystem system) {
            tree.put("phi_terms", model.phiTerms());
            if (!edited) {
                tree.putAll(ModelWriter.object("complete", system.complete(), "uncovered", system.uncovered()));
            }
        }
        tree.put("provenance", writer.provenance());
        members(tree, json);
    }

    private static void members(Map<?, ?> members, JsonGenerator json) throws IOException {
        for (Map.Entry<?, ?> member : members.entrySet()) {
            json.writeFieldName(member.getKey().toString());
            value(member.getValue(), json);
        }
    }

    private static void value(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> members) {
            json.writeStartObject();
            members(members, json);
            json.writeEndObject();
        } else if (value instanceof List<?> elements) {
            json.writeStartArray();
            for (Object element : elements) {
                value(element, json);
            }
            json.writeEndArray();
        } else if (value instanceof Double number) {
            json.writeNumber(Numbers.text(number));
        } else {
            json.writeObject(value);
        }
    }

    private static Map<String, Object> tube(Model model, ModelWriter writer, Rule rule) {
        Map<String, Object> tube = new LinkedHashMap<>();
        tube.put("class", model.classes().get(rule.forClass()));
        tube.putAll(writer.tube(rule));
        tube.put("at_least", rule.tube().atLeast());
        tube.put("items", rule.tube().items().stream().map(ModelSummary::item).toList());
        if (rule instanceof ScoredTube scored) {
            tube.put("points", writer.unlessZero(scored.steps().get(0).points()));
            tube.put("steps", scored.steps().stream().map(step -> ModelWriter.object("at_least", step.atLeast(), "points", writer.unlessZero(step.points()))).toList());
        } else if (rule instanceof TubeSystem.Impure impure) {
            Phi phi = impure.phi();
            List<Object> terms = new ArrayList<>();
            for (Phi.Term term : phi.terms()) {
                Map<String, Object> entry = item(term.condition());
                entry.put("weights", writer.unlessZero(term.weights()));
                terms.add(entry);
            }
            tube.put(
                    "phi",
                    ModelWriter.object("unit", phi.unit(), "start", writer.byClass(phi.start()), "terms", terms));
        }
        return tube;
    }

    private static Map<String, Object> item(Condition condition) {
        Map<String, Object> item = ModelWriter.object("column", condition.column(), "text", condition.text());
        if (condition instanceof Condition.Cut cut) {
            item.put("operator", cut.comparison().symbol());
            item.put("value", cut.date() ? cut.valueText() : (Object) cut.value());
        } else if (condition instanceof Condition.Category category) {
            item.put("operator", category.equal() ? "=" : "!=");
            item.put("value", category.value());
        } else {
            item.put("operator", ((Condition.Missing) condition).missing() ? "is missing" : "is present");
        }
        return item;
    }
}
