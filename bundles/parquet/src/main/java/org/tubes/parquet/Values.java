package org.tubes.parquet;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.JulianFields;
import java.util.function.LongFunction;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Rows;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;

/** Hands over one column's values, as its logical type means them. */
final class Values {
    private final ColumnDescriptor descriptor;
    private final PrimitiveType type;
    private final @Nullable LogicalTypeAnnotation logical;
    private final @Nullable LongFunction<LocalDateTime> periods;

    /** {@code periods} gives the start of each period, if the column counts periods. */
    Values(ColumnDescriptor descriptor, @Nullable LongFunction<LocalDateTime> periods) {
        this.periods = periods;
        this.descriptor = descriptor;
        type = descriptor.getPrimitiveType();
        logical = type.getLogicalTypeAnnotation();
    }

    ColumnDescriptor descriptor() {
        return descriptor;
    }

    Field field() {
        return Field.of(String.join(".", descriptor.getPath()), columnType());
    }

    private ColumnType columnType() {
        if (periods != null
                || logical instanceof DateLogicalTypeAnnotation
                || logical instanceof TimestampLogicalTypeAnnotation
                || type.getPrimitiveTypeName() == PrimitiveTypeName.INT96) {
            return ColumnType.DATE;
        }
        return switch (type.getPrimitiveTypeName()) {
            case INT32, INT64, FLOAT, DOUBLE ->
                logical instanceof TimeLogicalTypeAnnotation ? ColumnType.TEXT : ColumnType.NUMBER;
            default ->
                logical instanceof DecimalLogicalTypeAnnotation || logical instanceof Float16LogicalTypeAnnotation
                        ? ColumnType.NUMBER
                        : ColumnType.TEXT;
        };
    }

    /** Passes on the reader's current value and moves past it. It returns the bytes of a text, and else 0. */
    int pass(ColumnReader reader, Rows rows) {
        int length = 0;
        if (reader.getCurrentDefinitionLevel() < descriptor.getMaxDefinitionLevel()) {
            rows.text("");
        } else {
            switch (type.getPrimitiveTypeName()) {
                case BOOLEAN -> rows.text(reader.getBoolean() ? "true" : "false");
                case DOUBLE -> rows.number(reader.getDouble());
                // Through its text, so that 0.1 does not become 0.10000000149.
                case FLOAT -> rows.number(Double.parseDouble(Float.toString(reader.getFloat())));
                case INT32 ->
                    whole(unsigned() ? Integer.toUnsignedLong(reader.getInteger()) : reader.getInteger(), rows);
                case INT64 -> whole(reader.getLong(), rows);
                case INT96 -> rows.date(julian(reader.getBinary()));
                case BINARY, FIXED_LEN_BYTE_ARRAY -> length = bytes(reader.getBinary(), rows);
            }
        }
        reader.consume();
        return length;
    }

    private boolean unsigned() {
        return logical instanceof IntLogicalTypeAnnotation whole && !whole.isSigned();
    }

    private void whole(long value, Rows rows) {
        if (periods != null) {
            rows.date(periods.apply(value));
        } else if (logical instanceof DateLogicalTypeAnnotation) {
            rows.date(LocalDate.ofEpochDay(value).atStartOfDay());
        } else if (logical instanceof TimestampLogicalTypeAnnotation stamp) {
            Instant instant =
                    Instant.EPOCH.plus(value, ChronoUnit.valueOf(stamp.getUnit().name()));
            rows.date(LocalDateTime.ofInstant(instant, ZoneOffset.UTC));
        } else if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
            decimal(BigDecimal.valueOf(value, decimal.getScale()), rows);
        } else if (logical instanceof TimeLogicalTypeAnnotation) {
            rows.text(
                    type.getPrimitiveTypeName() == PrimitiveTypeName.INT32
                            ? type.stringifier().stringify((int) value)
                            : type.stringifier().stringify(value));
        } else {
            rows.text(unsigned() ? Long.toUnsignedString(value) : Long.toString(value));
        }
    }

    private int bytes(Binary value, Rows rows) {
        if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
            decimal(new BigDecimal(new BigInteger(value.getBytes()), decimal.getScale()), rows);
        } else {
            rows.text(
                    logical == null
                            ? value.toStringUsingUTF8()
                            : type.stringifier().stringify(value));
        }
        return value.length();
    }

    /** A whole number goes by its digits, since it may be a code with more of them than a double holds. */
    private static void decimal(BigDecimal value, Rows rows) {
        if (value.scale() == 0) {
            rows.text(value.toString());
        } else {
            rows.number(value.doubleValue());
        }
    }

    /** The timestamp of Spark and Hive: nanoseconds of the day, then the Julian day. */
    private static LocalDateTime julian(Binary value) {
        ByteBuffer bytes = ByteBuffer.wrap(value.getBytes()).order(ByteOrder.LITTLE_ENDIAN);
        long nanos = bytes.getLong();
        return LocalDate.EPOCH
                .with(JulianFields.JULIAN_DAY, bytes.getInt())
                .atStartOfDay()
                .plusNanos(nanos);
    }
}
