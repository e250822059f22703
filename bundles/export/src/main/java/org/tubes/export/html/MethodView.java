package org.tubes.export.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tubes.model.Model;
import org.tubes.model.Provenance;
import org.tubes.model.Scorecard;
import org.tubes.model.TubeSystem;
import org.tubes.recognizer.wording.Card;

/** The closing section, and the only one with the paper's symbols. */
record MethodView(List<String> paragraphs, List<Setting> settings) {
    private static final Map<String, String> SYMBOLS = Map.of("psi", "Ψ (psi)", "delta", "δ (delta)");

    record Setting(String name, String value) {}

    static MethodView of(Model model, Card card) {
        List<String> paragraphs = new ArrayList<>();
        if (model.decision() instanceof Scorecard) {
            paragraphs.add("A table holds what one column says by itself, and a tube what several say only together."
                    + " Their points are fitted together, so a line's points allow for the other columns, and the"
                    + " share beside them does not.");
        }
        if (!card.tubes().isEmpty() && !model.provenance().strategies().isEmpty()) {
            paragraphs.add("The search for a tube starts from one training row. The rule δ chooses the items that"
                    + " matter, and the measure Ψ how many of them must be met.");
        }
        List<String> own = new ArrayList<>(card.method());
        if (model.decision().rules().stream().anyMatch(TubeSystem.Impure.class::isInstance)) {
            own.add(0, "Within an impure tube, the function φ (phi) weighs the classes.");
        }
        List<String> figures = card.tubes().stream()
                .filter(tube -> !tube.figure().isEmpty())
                .map(tube -> tube.name() + ": " + tube.figure())
                .toList();
        if (!figures.isEmpty()) {
            own.add(String.join("; ", figures) + ".");
        }
        if (!own.isEmpty()) {
            paragraphs.add(String.join(" ", own));
        }
        return new MethodView(paragraphs, settings(model.provenance()));
    }

    private static List<Setting> settings(Provenance provenance) {
        Map<String, String> given = new TreeMap<>(provenance.strategies());
        provenance.options().forEach((name, values) -> given.putIfAbsent(name, String.join(", ", values)));
        given.remove("method");
        List<Setting> settings = new ArrayList<>(List.of(new Setting("method", provenance.method())));
        given.forEach((name, value) -> settings.add(new Setting(SYMBOLS.getOrDefault(name, name), value)));
        return settings;
    }
}
