package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Condition;
import org.tubes.model.Condition.Category;
import org.tubes.model.Field;
import org.tubes.model.Numbers;
import org.tubes.model.Spelling;

/** The probe of a text column. */
final class TextProbe extends Probe {
    /** For each category condition, its value in the form that is compared. */
    private final String[] keys;

    private final Map<String, boolean[]> bySpelling = new HashMap<>();

    TextProbe(Field field, List<Condition> conditions, int firstFeature) {
        super(field, conditions, firstFeature);
        keys = conditions.stream()
                .map(c -> c instanceof Category category ? Spelling.key(category.value(), category.exactCase()) : "")
                .toArray(String[]::new);
        for (Condition condition : conditions) {
            if (condition instanceof Category category) {
                bySpelling.computeIfAbsent(category.value(), this::met);
            }
        }
        // Bounded, so that a column of very many categories does not make preparing slow.
        field.categories().stream().limit(256).forEach(category -> bySpelling.computeIfAbsent(category, this::met));
    }

    @Override
    void test(@Nullable Object value, boolean[] point) {
        String text = text(value);
        boolean[] known = bySpelling.get(text);
        boolean[] met = known == null ? met(text) : known;
        for (int i = 0; i < met.length; i++) {
            point[firstFeature + i] = met[i];
        }
    }

    private static String text(@Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Double number && !number.isInfinite()) {
            return number.isNaN() ? "" : Numbers.text(number);
        }
        return value == null ? "" : value.toString();
    }

    private boolean[] met(String text) {
        String exact = Spelling.key(text, true);
        String folded = Spelling.key(text, false);
        boolean[] met = new boolean[conditions.length];
        for (int i = 0; i < met.length; i++) {
            met[i] = (conditions[i] instanceof Category category && !exact.isEmpty())
                    ? category.equal() == keys[i].equals(category.exactCase() ? exact : folded)
                    : conditions[i].metBy(exact.isEmpty() ? null : exact);
        }
        return met;
    }

    @Override
    List<Region> regions(@Nullable Object from) {
        List<Category> named = Arrays.stream(conditions)
                .filter(Category.class::isInstance)
                .map(Category.class::cast)
                .map(category -> category.equal() ? category : category.opposite())
                .distinct()
                .toList();
        List<Region> regions = new ArrayList<>();
        named.forEach(category -> regions.add(region(List.of(category), category.value())));
        List<String> others = field.categories().stream()
                .filter(value -> named.stream().noneMatch(category -> category.metBy(value)))
                .limit(2)
                .toList();
        if (others.size() == 1) {
            regions.add(region(List.of(new Category(column(), true, others.get(0), field.exactCase())), others.get(0)));
        } else if (others.size() > 1 || field.categories().isEmpty()) {
            List<Condition> none = named.isEmpty()
                    ? List.of(new Condition.Missing(column(), false))
                    : named.stream().<Condition>map(Category::opposite).toList();
            // Longer than every value named, so equal to none.
            regions.add(region(none, String.join("", keys) + "?"));
        }
        if (asksIfMissing()) {
            regions.add(region(List.of(new Condition.Missing(column(), true)), ""));
        }
        return regions;
    }

    private Region region(List<Condition> description, String sample) {
        List<Boolean> met = new ArrayList<>();
        for (boolean one : met(sample)) {
            met.add(one);
        }
        return new Region(description, met);
    }
}
