package org.tubes.spark.rows;

import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.Function2;
import org.tubes.model.Column;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.readers.pieces.PieceTyping;
import org.tubes.spark.input.Parcel;

/**
 * The second pass: turns a partition's pieces into what is cached.
 *
 * @param starts see {@link Survey#starts}
 */
record Loader(String table, PieceTyping typing, List<Long> starts)
        implements Function2<Integer, Iterator<Parcel<Table>>, Iterator<Parcel<Stored>>> {

    @Override
    public Iterator<Parcel<Stored>> call(Integer partition, Iterator<Parcel<Table>> pieces) {
        return new Iterator<>() {
            private long read = starts.get(partition);
            private boolean failed;

            @Override
            public boolean hasNext() {
                return !failed && (pieces.hasNext() || read != starts.get(partition + 1));
            }

            @Override
            public Parcel<Stored> next() {
                Parcel<Stored> parcel = Parcel.of(this::store);
                failed = parcel.failed();
                return parcel;
            }

            private Stored store() {
                if (!pieces.hasNext()) {
                    throw PieceTyping.changed(table);
                }
                Table piece = pieces.next().get();
                List<Column> packed = typing.apply(piece, read).columns().stream()
                        .map(column -> column instanceof NumberColumn numbers ? Packing.of(numbers) : column)
                        .toList();
                Stored stored = new Stored(read, new Table(table, piece.rows(), packed));
                read += piece.rows();
                return stored;
            }
        };
    }
}
