package org.tubes.evaluation;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Recognizer;
import org.tubes.api.Source;
import org.tubes.api.Tubes;
import org.tubes.api.figures.Evaluator;
import org.tubes.api.figures.Figures;
import org.tubes.model.ColumnType;
import org.tubes.model.Condition;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/** One model tried on one labelled table or file. */
final class Testing {
    private static final int UNMET_SHOWN = 3;

    private final Tubes tubes;
    private final Listener listener;
    private final Model model;
    private final Options options;
    private final String label;
    private final Recognizer recognizer;
    private final Measurement measurement;
    private final TubeQualities qualities;
    /** In a model written by hand, an item that no row meets is most likely a slip. */
    private final Set<Condition> unmet = new LinkedHashSet<>();

    private long rows;

    Testing(Tubes tubes, Listener listener, Model model, Options options) {
        this.tubes = tubes;
        this.listener = listener;
        this.model = model;
        this.options = options;
        label = options.get(Option.LABEL).orElse(model.label());
        recognizer = tubes.recognizer(model);
        measurement = new Measurement(model);
        qualities = new TubeQualities(tubes, model);
        model.decision().rules().forEach(rule -> unmet.addAll(rule.tube().items()));
    }

    Figures on(Table table) {
        add(tubes.conform(table, model.fields()), Cases.of(table, label, options));
        return figures(table.name());
    }

    Figures on(Source source) {
        Map<String, Field> fields = new LinkedHashMap<>();
        model.fields().forEach(field -> fields.put(field.name(), field));
        fields.putIfAbsent(label, Field.of(label, ColumnType.TEXT));
        Stream.of(Option.COUNT, Option.WEIGHT)
                .flatMap(option -> options.get(option).stream())
                .forEach(name -> fields.putIfAbsent(name, Field.of(name, ColumnType.NUMBER)));
        Optional<String> by = options.get(Evaluator.BY);
        tubes.scan(source, List.copyOf(fields.values()), by.stream().toList(), options, part -> {
            Optional<TextColumn> groups = by.map(name -> part.verbatim().column(name).asText());
            add(part.typed(), Cases.of(part.typed(), label, groups, options, rows));
        });
        return figures(source.name());
    }

    private void add(Table typed, Cases cases) {
        SideBySide.checkInterrupt();
        measurement.add(typed, cases, recognizer.predict(typed));
        qualities.add(typed, cases);
        unmet.removeIf(item -> Arrays.stream(typed.meeting(item)).anyMatch(bits -> bits != 0));
        rows += typed.rows();
    }

    private Figures figures(String file) {
        Figures figures = measurement.figures(qualities.figures());
        if (figures.confusion().rows() == 0) {
            throw new InputException(file + " has no row with a label, so there is nothing to measure");
        }
        if (figures.unlabelled() > 0) {
            listener.note(file + ": rows left out because they have no label: " + figures.unlabelled());
        }
        List<String> unknown = figures.confusion().classes().keySet().stream()
                .skip(model.classes().size())
                .toList();
        if (!unknown.isEmpty()) {
            listener.note(file + ": the model never answers '" + unknown.get(0) + "'"
                    + (unknown.size() > 1 ? " or " + (unknown.size() - 1) + " other labels found here" : "")
                    + "; its classes are " + String.join(", ", model.classes()));
        }
        if (figures.likeTraining()) {
            listener.note(file + " has as many rows as the training file. If it is that file, the"
                    + " figures are training figures, which flatter the model; use cv or a new file");
        }
        if (!unmet.isEmpty()) {
            listener.note(file + ": no row meets "
                    + unmet.stream().limit(UNMET_SHOWN).map(item -> "'" + item.text() + "'").collect(Collectors.joining(", "))
                    + (unmet.size() > UNMET_SHOWN ? " and " + (unmet.size() - UNMET_SHOWN) + " more" : "")
                    + "; if you wrote or edited the model, check the spelling and the units");
        }
        return figures;
    }
}
