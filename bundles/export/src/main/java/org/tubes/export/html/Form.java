package org.tubes.export.html;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.Model;

/** The form for trying a case: an input for each field, and the model as its script reads it. */
record Form(List<Input> inputs, String json) {
    /** More categories than this may be names or other personal data, so only those in conditions are offered. */
    private static final int FEW_CATEGORIES = 12;

    record Input(int number, String name, String hint, List<String> choices) {
        boolean offers() {
            return !choices.isEmpty();
        }
    }

    static Form of(Model model) throws IOException {
        Map<String, List<String>> named = model.decision().conditionsRead().stream()
                .filter(Condition.Category.class::isInstance)
                .map(Condition.Category.class::cast)
                .collect(Collectors.groupingBy(
                        Condition::column, Collectors.mapping(Condition.Category::value, Collectors.toList())));
        List<Input> inputs = new ArrayList<>();
        for (Field field : model.fields()) {
            List<String> choices = field.categories().size() <= FEW_CATEGORIES
                            && !field.categories().isEmpty()
                    ? field.categories()
                    : List.copyOf(new TreeSet<>(named.getOrDefault(field.name(), List.of())));
            inputs.add(new Input(inputs.size(), field.name(), hint(field.type()), choices));
        }
        return new Form(inputs, ScriptModel.json(model));
    }

    /** Numbers the distinct conditions, so that all boxes of one condition move together. */
    static Map<Condition, Integer> conditions(Model model) {
        Map<Condition, Integer> numbers = new LinkedHashMap<>();
        model.decision().conditionsRead().forEach(condition -> numbers.putIfAbsent(condition, numbers.size()));
        return numbers;
    }

    private static String hint(ColumnType type) {
        return switch (type) {
            case NUMBER -> "number";
            case DATE -> "YYYY-MM-DD";
            case TEXT -> "text";
        };
    }
}
