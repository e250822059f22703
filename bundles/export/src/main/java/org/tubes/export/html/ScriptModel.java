package org.tubes.export.html;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.tubes.export.Letters;
import org.tubes.model.Checklist;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.Guarantee;
import org.tubes.model.Model;
import org.tubes.model.Numbers;
import org.tubes.model.Phi;
import org.tubes.model.Rule;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.Spelling;
import org.tubes.model.TubeSystem;
import org.tubes.recognizer.wording.Reasons;
import org.tubes.recognizer.wording.Words;
import org.tubes.support.Text;

/** Writes what {@code score.js} needs of a model, and no more: the model file also lists every category seen. */
final class ScriptModel {
    private final Model model;
    private final JsonGenerator json;
    private final Map<Condition, Integer> numbers;

    private ScriptModel(Model model, JsonGenerator json) {
        this.model = model;
        this.json = json;
        this.numbers = Form.conditions(model);
    }

    static String json(Model model) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.setHighestNonEscapedChar('~');
            new ScriptModel(model, json).write();
        }
        return text.toString();
    }

    private void write() throws IOException {
        int classes = model.classes().size();
        json.writeStartObject();
        texts("classes", model.classes());
        texts(
                "colours",
                IntStream.range(0, classes)
                        .mapToObj(c -> Palette.of(c, classes))
                        .toList());
        texts(
                "types",
                model.fields().stream()
                        .map(f -> f.type().name().toLowerCase(Locale.ROOT))
                        .toList());
        conditions();
        json.writeArrayFieldStart("tubes");
        for (Rule rule : model.decision().rules()) {
            tube(rule);
        }
        json.writeEndArray();
        if (model.decision() instanceof Scorecard card) {
            scorecard(card);
        } else if (model.decision() instanceof Checklist list) {
            json.writeStringField("kind", "checklist");
            json.writeNumberField("otherwise", list.otherClass());
        } else {
            json.writeStringField("kind", "system");
            json.writeStringField("noTube", Reasons.NO_TUBE.reason());
            json.writeStringField("undecided", Reasons.UNDECIDED.reason());
        }
        json.writeEndObject();
    }

    private void conditions() throws IOException {
        Map<String, Integer> fields = new HashMap<>();
        for (Field field : model.fields()) {
            fields.put(field.name(), fields.size());
        }
        StringBuilder alphabet = new StringBuilder();
        json.writeArrayFieldStart("conditions");
        for (Condition condition : numbers.keySet()) {
            json.writeStartObject();
            json.writeObjectField("field", fields.get(condition.column()));
            if (condition instanceof Condition.Cut cut) {
                json.writeStringField("test", cut.comparison().symbol());
                json.writeFieldName("value");
                json.writeNumber(Numbers.text(cut.value()));
            } else if (condition instanceof Condition.Category category) {
                String key = Spelling.key(category.value(), category.exactCase());
                json.writeStringField("test", category.equal() ? "=" : "!=");
                json.writeStringField("value", key);
                json.writeBooleanField("folded", !category.exactCase());
                alphabet.append(key);
                // An input cannot hold a line break, so a value may also be typed as the card shows it.
                String shown = Spelling.key(Text.safe(category.value().strip()), category.exactCase());
                if (!shown.equals(key)) {
                    json.writeStringField("shown", shown);
                    alphabet.append(shown);
                }
            } else {
                json.writeStringField("test", ((Condition.Missing) condition).missing() ? "missing" : "present");
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeStringField("blank", Letters.WHITE_SPACE);
        json.writeObjectFieldStart("folds");
        for (int letter : Letters.variants(alphabet.toString())) {
            json.writeStringField(Character.toString(letter), Character.toString(Spelling.fold(letter)));
        }
        json.writeEndObject();
    }

    private void tube(Rule rule) throws IOException {
        json.writeStartObject();
        numbers("items", rule.tube().items().stream().map(numbers::get).toList());
        json.writeNumberField("atLeast", rule.tube().atLeast());
        json.writeNumberField("says", rule.forClass());
        if (rule instanceof ScoredTube tube) {
            json.writeArrayFieldStart("steps");
            for (ScoredTube.Step step : tube.steps()) {
                json.writeStartObject();
                json.writeNumberField("atLeast", step.atLeast());
                numbers("points", step.points());
                json.writeStringField("text", Words.points(step.points(), model.classes()));
                json.writeEndObject();
            }
            json.writeEndArray();
        } else if (rule instanceof TubeSystem.Impure impure) {
            numbers("start", impure.phi().start());
            json.writeArrayFieldStart("terms");
            for (Phi.Term term : impure.phi().terms()) {
                json.writeStartObject();
                json.writeObjectField("condition", numbers.get(term.condition()));
                numbers("weights", term.weights());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private void scorecard(Scorecard card) throws IOException {
        json.writeStringField("kind", "scorecard");
        numbers("start", card.start());
        // An edit leaves the odds as they were fitted, so they no longer mean anything.
        if (!model.provenance().edited()) {
            json.writeNumberField("logitPerPoint", card.odds().logitPerPoint());
            numbers("offsets", card.odds().offsets());
        }
        json.writeArrayFieldStart("gates");
        List<Guarantee.Gate> gates = card.findGuarantee().map(Guarantee::gates).orElse(List.of());
        for (int c = 0; c < gates.size(); c++) {
            json.writeStartObject();
            json.writeObjectField("minLead", gates.get(c) instanceof Guarantee.Open open ? open.minLead() : null);
            json.writeStringField(
                    "reason",
                    Reasons.uncertain(model.classes().get(c), gates.get(c)).reason());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void texts(String name, List<String> values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values.toArray(String[]::new), 0, values.size());
    }

    private void numbers(String name, List<? extends Number> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (Number value : values) {
            json.writeObject(value);
        }
        json.writeEndArray();
    }
}
