package org.tubes.scorecard;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tubes.api.Recognizer;
import org.tubes.api.TrainingSet;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.Model;
import org.tubes.model.Provenance;
import org.tubes.model.Scorecard;
import org.tubes.recognizer.Recognizers;

/** Scores training rows with a card that is not a model yet. */
final class Scoring {
    private Scoring() {}

    static Recognizer recognizer(Scorecard card, TrainingSet data) {
        Set<String> read = card.conditionsRead().stream().map(Condition::column).collect(Collectors.toSet());
        List<Field> fields = data.fields().stream()
                .filter(field -> read.contains(field.name()))
                .toList();
        Provenance provenance = new Provenance("", Map.of(), Map.of(), data.classRows(), fields.size(), false);
        return Recognizers.of(new Model("", data.classes(), fields, card, provenance));
    }
}
