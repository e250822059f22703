package org.tubes.spark;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.Model;
import org.tubes.model.Notation;
import org.tubes.model.Notation.Convention;
import org.tubes.support.ColumnNames;

/** Options for rows that are written otherwise than the training rows were. */
final class LaterReading {
    private LaterReading() {}

    /** The model with {@code missing}, {@code decimal} and {@code date-order} among what its fields remember. */
    static Model of(Model model, Options options) {
        return new Model(
                model.label(),
                model.classes(),
                model.fields().stream().map(field -> of(field, options)).toList(),
                model.decision(),
                model.provenance(),
                model.gaps(),
                model.baseline(),
                model.names());
    }

    private static Field of(Field field, Options options) {
        Notation own = field.notation();
        Stream<String> more = options.all(Reading.MISSING).stream()
                .map(Reading.Missing::of)
                .filter(given -> given.column().isEmpty()
                        || ColumnNames.key(given.column()).equals(ColumnNames.key(field.name())))
                .map(Reading.Missing::cell);
        List<String> missing =
                Stream.concat(own.missing().stream(), more).distinct().toList();
        Optional<String> word = options.get(field.type() == ColumnType.DATE ? Reading.DATE_ORDER : Reading.DECIMAL);
        Convention convention = Arrays.stream(Convention.values())
                .filter(other -> word.filter(other.word()::equals).isPresent())
                .findFirst()
                .orElse(own.convention());
        return field.with(new Notation(missing, convention, own.unit(), own.ordered()), field.seen());
    }
}
