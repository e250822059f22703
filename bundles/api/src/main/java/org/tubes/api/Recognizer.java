package org.tubes.api;

import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;
import org.tubes.model.Table;
import org.tubes.model.Verdict;

/** A model prepared for scoring. It is immutable and safe across threads. */
@ProviderType
public interface Recognizer {
    /** The table must have a column of the right name and type for each of the model's fields. */
    Verdicts predict(Table table);

    /** One case, by column name. A value is a number, a text, a date, or null if it is missing. */
    Verdict predict(Map<String, ?> row);
}
