package org.tubes.readers;

import static org.tubes.support.ColumnNames.quoted;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.tubes.api.Listener;
import org.tubes.model.Field;
import org.tubes.model.Spelling;
import org.tubes.model.TextColumn;

/** Counts the cells of one column whose categories training never saw. */
final class Unseen {
    private static final int EXAMPLES = 3;

    private final Field field;
    private final Set<String> known = new HashSet<>();
    private final Set<String> examples = new LinkedHashSet<>();
    private long rows;

    Unseen(Field field) {
        this.field = field;
        field.categories().forEach(category -> known.add(Spelling.key(category, field.exactCase())));
    }

    void count(TextColumn column) {
        boolean[] unseen = new boolean[column.values().size() + 1];
        boolean any = false;
        for (int code = 1; code < unseen.length && !known.isEmpty(); code++) {
            unseen[code] = !known.contains(Spelling.key(column.values().get(code - 1), field.exactCase()));
            any |= unseen[code];
        }
        for (int row = 0; any && row < column.size(); row++) {
            int code = column.codes().get(row);
            if (unseen[code]) {
                rows++;
                if (examples.size() < EXAMPLES) {
                    examples.add(column.values().get(code - 1));
                }
            }
        }
    }

    void report(String file, Listener listener) {
        if (rows > 0) {
            listener.note(file + ": " + rows + (rows == 1 ? " row has" : " rows have") + " a value in column "
                    + quoted(field.name()) + " that training never saw, such as "
                    + examples.stream().map(example -> quoted(example)).collect(Collectors.joining(", ")));
        }
    }
}
