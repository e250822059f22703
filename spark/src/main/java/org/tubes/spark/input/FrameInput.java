package org.tubes.spark.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.tubes.api.Listener;
import org.tubes.api.Options;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.support.ColumnNames;

/** Reads a DataFrame. */
public final class FrameInput {
    private static final int PIECE_ROWS = 1 << 16;
    private static final int PIECE_CELLS = 1 << 22;

    private FrameInput() {}

    /** Messages call the table {@code name}. */
    public static Input of(Dataset<?> frame, String name, Options options, Listener listener) {
        Roles roles = roles(frame.schema(), name, options, listener);
        List<Field> fields = new ArrayList<>();
        List<Column> cells = new ArrayList<>();
        for (String column : roles.read()) {
            StructField field = frame.schema().apply(column);
            ColumnType own = SqlCells.type(field.dataType()).orElseThrow();
            boolean asItIs = roles.types().getOrDefault(column, own) == own;
            fields.add(Field.of(column, asItIs ? own : ColumnType.TEXT));
            cells.add((asItIs ? SqlCells.value(field, options) : SqlCells.text(field, options)).as("c" + cells.size()));
        }
        Dataset<Row> read = frame.select(cells.toArray(Column[]::new));
        if (read.queryExecution().executedPlan().toString().contains("Exchange")) {
            // A shuffle delivers rows in any order, and a recomputed partition must number them as the lost one did.
            JavaRDD<Parcel<Table>> sorted =
                    pieces(read.sortWithinPartitions(functions.xxhash64(columns(fields, field -> true))), name, fields);
            return new Input(name, roles, fields, '\0', sorted, sorted);
        }
        Predicate<Field> text = field -> field.type() == ColumnType.TEXT;
        JavaRDD<Parcel<Table>> all = pieces(read, name, fields);
        JavaRDD<Parcel<Table>> texts = pieces(
                read.select(columns(fields, text)),
                name,
                fields.stream().filter(text).toList());
        return new Input(
                name, roles, fields, '\0', all, texts.getNumPartitions() == all.getNumPartitions() ? texts : all);
    }

    private static Column[] columns(List<Field> fields, Predicate<Field> wanted) {
        return IntStream.range(0, fields.size())
                .filter(i -> wanted.test(fields.get(i)))
                .mapToObj(i -> functions.col("c" + i))
                .toArray(Column[]::new);
    }

    private static JavaRDD<Parcel<Table>> pieces(Dataset<Row> frame, String name, List<Field> fields) {
        return frame.queryExecution().toRdd().toJavaRDD().mapPartitions(rows -> new Pieces(name, fields, rows));
    }

    /** The columns' roles, or an {@link InputException} if the options do not fit the schema. */
    public static Roles roles(StructType schema, String name, Options options, Listener listener) {
        Roles all = Roles.of(name, List.of(schema.fieldNames()), options);
        List<String> features = new ArrayList<>(all.features());
        for (String column : all.read()) {
            DataType type = schema.apply(column).dataType();
            if (SqlCells.type(type).isEmpty()) {
                String what = "column " + ColumnNames.quoted(column) + ", whose type is " + type.typeName();
                if (!features.remove(column)) {
                    throw new InputException(name + ": cannot read " + what + "; use a column of single values");
                }
                listener.note(name + ": left out " + what);
            }
        }
        return new Roles(all.names(), all.label(), all.weight(), features, all.types());
    }

    /** Turns a partition's rows into columns, a bounded number at a time. */
    private record Pieces(String name, List<Field> fields, Iterator<InternalRow> rows)
            implements Iterator<Parcel<Table>> {
        @Override
        public boolean hasNext() {
            return rows.hasNext();
        }

        @Override
        public Parcel<Table> next() {
            return Parcel.of(this::table);
        }

        private Table table() {
            int most = Math.min(PIECE_ROWS, PIECE_CELLS / fields.size());
            CellBuffer[] buffers = new CellBuffer[fields.size()];
            Arrays.setAll(buffers, i -> new CellBuffer(fields.get(i), i, most));
            int count = 0;
            for (; count < most && rows.hasNext(); count++) {
                InternalRow row = rows.next();
                for (CellBuffer buffer : buffers) {
                    buffer.take(row, count);
                }
            }
            int size = count;
            return new Table(
                    name,
                    size,
                    Arrays.stream(buffers).map(buffer -> buffer.column(size)).toList());
        }
    }
}
