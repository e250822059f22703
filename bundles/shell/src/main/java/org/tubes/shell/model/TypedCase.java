package org.tubes.shell.model;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tubes.api.Alternative;
import org.tubes.api.Explanation;
import org.tubes.api.Option;
import org.tubes.api.Recognizer;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Dates;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.model.Verdict;
import org.tubes.recognizer.wording.Explanations;
import org.tubes.shell.Call;
import org.tubes.shell.Json;
import org.tubes.shell.Result;

/** One case from the command line: its verdict, why, and the fewest changes that would alter it. */
final class TypedCase {
    static final Option<String> CASE = Option.text(
            "case",
            "COLUMN=VALUE,...",
            Option.Arity.MANY,
            "One case in place of DATA, with the fewest changes that alter its answer. COLUMN= is a missing value.");
    static final Option<Boolean> JSON = Option.flag(Call.JSON.name(), "With --case: print JSON, for programs.");

    private final Call call;
    private final Model model;
    private final List<String> names;

    TypedCase(Call call, Model model) {
        this.call = call;
        this.model = model;
        names = model.fields().stream().map(Field::name).toList();
    }

    Result result() {
        Map<String, Object> row = row();
        Recognizer recognizer = call.tubes().recognizer(model);
        Explanation explanation = recognizer.explain(row);
        Optional<Alternative> alternative = recognizer.fewestChanges(row);
        return call.flag(JSON)
                ? Json.line(json -> write(json, explanation, alternative))
                : Result.text(new Explanations(model).page(explanation, alternative));
    }

    /** The values, read as the cells of a file would be. */
    private Map<String, Object> row() {
        Map<String, String> typed = new LinkedHashMap<>();
        call.options().all(CASE).forEach(text -> split(text, typed));
        List<String> absent =
                names.stream().filter(name -> !typed.containsKey(name)).toList();
        List<String> unread =
                typed.keySet().stream().filter(name -> !names.contains(name)).toList();
        String unknown = "the model does not read '" + String.join("', '", unread) + "'";
        if (!absent.isEmpty()) {
            throw new InputException("--case needs a value for '" + String.join("', '", absent) + "'; where one is"
                    + " missing, write '" + absent.get(0) + "='" + (unread.isEmpty() ? "" : " (" + unknown + ")"));
        }
        if (!unread.isEmpty()) {
            call.listener().note(unknown);
        }
        List<Column> cells = new ArrayList<>();
        names.forEach(name -> cells.add(TextColumn.of(name, List.of(typed.get(name)))));
        Map<String, Object> row = new HashMap<>();
        for (Column column : call.tubes()
                .conform(new Table("--case", 1, cells), model.fields())
                .columns()) {
            row.put(column.name(), value(column));
        }
        return row;
    }

    private static Object value(Column column) {
        if (column.missing(0)) {
            return "";
        }
        if (column instanceof NumberColumn numbers) {
            return column.type() == ColumnType.DATE ? Dates.time(numbers.get(0)) : (Object) numbers.get(0);
        }
        return String.valueOf(column.asText().get(0));
    }

    /** A comma starts a new pair only before a name and =, so values such as 1,200 need no quoting. */
    private void split(String text, Map<String, String> typed) {
        StringBuilder name = new StringBuilder("(");
        names.stream()
                .sorted((a, b) -> b.length() - a.length())
                .forEach(known -> name.append(Pattern.quote(known)).append('|'));
        Matcher pair =
                Pattern.compile("(?:^|,)\\s*+" + name + "[^,=<>]++)\\s*+=").matcher(text);
        if (!pair.lookingAt() && !text.isBlank()) {
            throw new InputException("--case must be COLUMN=VALUE, as in 'age=61,home=rented', not '" + text + "'");
        }
        boolean more = !text.isBlank();
        while (more) {
            String column = pair.group(1).strip();
            int from = pair.end();
            more = !isCategory(column, text.substring(from)) && pair.find(from);
            if (typed.put(column, text.substring(from, more ? pair.start() : text.length())) != null) {
                throw new InputException("--case gives '" + column + "' twice");
            }
        }
    }

    private boolean isCategory(String column, String value) {
        return names.contains(column)
                && model.fields().get(names.indexOf(column)).categories().contains(value);
    }

    private void write(JsonGenerator json, Explanation explanation, Optional<Alternative> alternative)
            throws IOException {
        json.writeStartObject();
        verdict(json, explanation.verdict());
        byClass(json, "points", explanation.totals());
        byClass(json, "probabilities", explanation.probabilities());
        json.writeArrayFieldStart("tubes");
        for (Explanation.Match match : explanation.tubes()) {
            json.writeStartObject();
            json.writeBooleanField("holds", match.holds());
            conditions(json, "met", match.met());
            byClass(json, "points", match.points());
            if (match.answers().size() == 1) {
                json.writeStringField(
                        "says", model.classes().get(match.answers().get(0)));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        if (alternative.isPresent()) {
            json.writeObjectFieldStart("alternative");
            verdict(json, alternative.get().verdict());
            json.writeBooleanField("fewest", alternative.get().fewest());
            json.writeArrayFieldStart("changes");
            for (Alternative.Change change : alternative.get().changes()) {
                json.writeStartObject();
                json.writeStringField("column", change.column());
                conditions(json, "to", change.to());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static void verdict(JsonGenerator json, Verdict verdict) throws IOException {
        if (verdict instanceof Verdict.Answer answer) {
            json.writeStringField("prediction", answer.label());
        } else {
            json.writeNullField("prediction");
            json.writeStringField("reason", ((Verdict.Refusal) verdict).reason());
        }
    }

    private void byClass(JsonGenerator json, String key, List<? extends Number> values) throws IOException {
        if (!values.isEmpty()) {
            json.writeObjectFieldStart(key);
            for (int c = 0; c < values.size(); c++) {
                json.writeObjectField(model.classes().get(c), values.get(c));
            }
            json.writeEndObject();
        }
    }

    private static void conditions(JsonGenerator json, String key, List<Condition> conditions) throws IOException {
        json.writeArrayFieldStart(key);
        for (Condition condition : conditions) {
            json.writeString(condition.text());
        }
        json.writeEndArray();
    }
}
