package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.HashMap;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.spark.input.Input;

/** The first pass: what cells the text columns hold, and how many rows each partition has. */
final class Survey implements Serializable {
    private static final long serialVersionUID = 1L;

    final PartitionRows partitions = new PartitionRows();
    private final HashMap<String, Tally<String>> cells = new HashMap<>();

    static Survey of(Input input) {
        return new Count()
                .over(input.texts())
                .filter(survey -> survey.partitions.total() > 0)
                .orElseThrow(() -> new InputException(
                        input.name() + " has a header but no rows, so there is nothing to learn from"));
    }

    Tally<String> cells(String column) {
        return cells.computeIfAbsent(column, name -> new Tally<>());
    }

    private void add(TextColumn column, long rowsBefore) {
        Codes codes = column.codes();
        int[] rows = new int[column.values().size() + 1];
        int[] first = new int[rows.length];
        for (int row = codes.size() - 1; row >= 0; row--) {
            int code = codes.get(row);
            rows[code]++;
            first[code] = row;
        }
        Tally<String> tally = cells(column.name());
        for (int code = 1; code < rows.length; code++) {
            if (rows[code] > 0) {
                tally.add(column.values().get(code - 1), rows[code], rowsBefore + first[code]);
            }
        }
    }

    private record Count() implements Fold<Table, Survey> {
        @Override
        public Survey add(@Nullable Survey sum, Table piece) {
            Survey survey = sum == null ? new Survey() : sum;
            for (Column column : piece.columns()) {
                if (column instanceof TextColumn text) {
                    survey.add(text, survey.partitions.total());
                }
            }
            survey.partitions.add(TaskContext.getPartitionId(), piece.rows());
            return survey;
        }

        @Override
        public Survey plus(Survey earlier, Survey later) {
            later.cells.forEach((name, tally) -> earlier.cells(name).add(tally, earlier.partitions.total()));
            earlier.partitions.add(later.partitions);
            return earlier;
        }
    }
}
