package org.tubes.spark.rows;

import java.util.Arrays;
import java.util.Iterator;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Column;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.Numbers;
import org.tubes.model.Table;
import org.tubes.spark.input.Input;
import org.tubes.spark.input.Parcel;
import org.tubes.support.ColumnNames;

/** The second pass: turns a partition's pieces into what is cached. Each task has its own copy of the typing. */
final class Loader implements Function2<Integer, Iterator<Parcel<Table>>, Iterator<Parcel<Stored>>> {
    private static final long serialVersionUID = 1L;

    private final String table;
    private final Typing typing;
    private final String label;
    private final @Nullable String weight;
    private final long[] starts;

    Loader(Input input, Survey survey, Typing typing) {
        table = input.name();
        this.typing = typing;
        label = input.roles().label();
        weight = input.roles().weight().orElse(null);
        starts = survey.partitions.starts(input.pieces().getNumPartitions());
    }

    @Override
    public Iterator<Parcel<Stored>> call(Integer partition, Iterator<Parcel<Table>> pieces) {
        return new Iterator<>() {
            private long read = starts[partition];
            private long kept;
            private boolean failed;

            @Override
            public boolean hasNext() {
                return !failed && (pieces.hasNext() || read != starts[partition + 1]);
            }

            @Override
            public Parcel<Stored> next() {
                Parcel<Stored> parcel = Parcel.of(this::store);
                failed = parcel.failed();
                return parcel;
            }

            private Stored store() {
                if (!pieces.hasNext()) {
                    throw Typing.changed(table);
                }
                Table piece = pieces.next().get();
                Stored stored = usable(partition, kept, typing.apply(piece, read), read);
                read += piece.rows();
                kept += stored.rows().rows();
                return stored;
            }
        };
    }

    private Stored usable(int partition, long before, Table piece, long firstRow) {
        Column classes = piece.column(label);
        NumberColumn weights = weight == null ? null : (NumberColumn) piece.column(weight);
        int[] rows = new int[piece.rows()];
        int count = 0;
        int unlabelled = 0;
        for (int row = 0; row < rows.length; row++) {
            if (classes.missing(row)) {
                unlabelled++;
            } else if (weights == null || weights.get(row) > 0) {
                rows[count++] = row;
            } else if (weights.get(row) != 0) {
                throw new InputException(table + ", row " + (firstRow + row + 1) + " of the data, column "
                        + ColumnNames.quoted(weights.name()) + ": the weight is "
                        + (weights.missing(row) ? "missing" : Numbers.text(weights.get(row)))
                        + "; give every row a weight of 0 or more");
            }
        }
        Table kept = count == rows.length ? piece : piece.select(Arrays.copyOf(rows, count));
        return new Stored(partition, before, kept, unlabelled, rows.length - count - unlabelled);
    }
}
