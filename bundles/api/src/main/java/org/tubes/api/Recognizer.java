package org.tubes.api;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import org.tubes.model.Table;
import org.tubes.model.Verdict;

/**
 * A model prepared for scoring. It is immutable and safe across threads.
 *
 * <p>A single case is a map with a key for each of the model's fields; other keys are ignored. A number column takes a
 * {@link Number} or its text. A date column takes a {@code LocalDate}, a {@code LocalDateTime} or their ISO text. A text
 * column takes any value, by its text. Null, NaN and blank text are missing values. An absent key, or a value of another
 * kind, is an {@link org.tubes.model.InputException}.
 */
@ProviderType
public interface Recognizer extends Serializable {
    /** The table must have a column of the right name and type for each of the model's fields. */
    Verdicts predict(Table table);

    /** The verdict on one case. */
    Verdict predict(Map<String, ?> row);

    /** The same for one value for each of the model's fields, in their order. It saves looking the names up. */
    Verdict predictInOrder(@Nullable Object... values);

    /** The verdict on one case, with the items that it meets and the points that it gets. */
    Explanation explain(Map<String, ?> row);

    /**
     * The fewest columns to change so that the case gets another class, is refused or, if it is refused now, is
     * answered. Empty if the search finds no such change.
     */
    Optional<Alternative> fewestChanges(Map<String, ?> row);
}
