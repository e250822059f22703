package org.tubes.recognizer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Band;
import org.tubes.model.Bands;
import org.tubes.model.Column;
import org.tubes.model.Condition;
import org.tubes.model.Condition.Category;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Spelling;
import org.tubes.model.TextColumn;

/** The regions of text: one for all categories that no condition names, and then one for each that some does. */
final class TextRegions extends Regions {
    private static final int OTHERS = 1;
    private static final int FIRST_NAMED = 2;
    private static final int MOST_REMEMBERED = 256;

    private final List<String> named = new ArrayList<>();
    private final Map<String, Integer> byKey = new HashMap<>();
    /** The spellings that are known, which then need no folding. */
    private final Map<Object, Integer> bySpelling = new HashMap<>();

    TextRegions(Field field, List<Condition> conditions) {
        super(field);
        for (Condition condition : conditions) {
            if (condition instanceof Category category && byKey.putIfAbsent(key(category.value()), count()) == null) {
                named.add(category.value());
            }
        }
        // Bounded, so that a column of very many categories does not make preparing slow.
        Stream.concat(named.stream(), field.categories().stream())
                .limit(MOST_REMEMBERED)
                .forEach(value -> bySpelling.put(value, place(value)));
    }

    private String key(String text) {
        return Spelling.key(text, field.exactCase());
    }

    @Override
    int count() {
        return FIRST_NAMED + named.size();
    }

    private int region(String text) {
        return text.isBlank() ? GAP : byKey.getOrDefault(key(text), OTHERS);
    }

    @Override
    int place(@Nullable Object value) {
        Integer known = bySpelling.get(value);
        if (known != null) {
            return known;
        }
        String text = reader.text(value);
        return text == null ? GAP : region(text);
    }

    @Override
    Placer placer(Column cells) {
        if (!(cells instanceof TextColumn text)) {
            throw new InputException("the model needs text in '" + column() + "', which holds numbers or dates");
        }
        return byCode(
                text.codes(),
                IntStream.concat(IntStream.of(GAP), text.values().stream().mapToInt(this::region))
                        .toArray());
    }

    @Override
    boolean meets(int region, Condition condition) {
        return condition instanceof Category category
                ? category.equal() == (region == region(category.value()))
                : condition.metBy("any text");
    }

    @Override
    IntUnaryOperator lines(Bands bands) {
        Map<String, Integer> lines = bands.linesByKey();
        int others = bands.lines().indexOf(new Band.Others());
        return region -> switch (region) {
            case GAP -> bands.missingLine();
            case OTHERS -> others;
            default -> lines.getOrDefault(key(named.get(region - FIRST_NAMED)), others);
        };
    }

    @Override
    List<Target> targets(@Nullable Object from) {
        List<Target> targets = new ArrayList<>();
        named.forEach(value -> targets.add(new Target(region(value), List.of(is(value)))));
        if (field.categories().isEmpty() || field.partial()) {
            targets.add(new Target(
                    OTHERS,
                    named.isEmpty()
                            ? List.of(new Condition.Missing(column(), false))
                            : named.stream()
                                    .<Condition>map(value -> is(value).opposite())
                                    .toList()));
        }
        field.categories().stream()
                .filter(value -> region(value) == OTHERS)
                .findFirst()
                .ifPresent(value -> targets.add(new Target(OTHERS, List.of(is(value)))));
        return targets;
    }

    private Category is(String value) {
        return new Category(column(), true, value, field.exactCase());
    }
}
