package org.tubes.spark;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.TimestampType;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.readers.cells.Keys;
import org.tubes.readers.types.Converter;
import org.tubes.readers.types.Habits;
import org.tubes.spark.input.SqlCells;
import org.tubes.support.ColumnNames;

/** A DataFrame's column as a model's field, read as {@code predict} reads it. */
final class Conformed {
    private static final String PLAIN_NUMBER = "^-?[0-9]{1,99}(\\.[0-9]{1,99})?\\z";

    private static final String PADDING = IntStream.rangeClosed(0, Character.MAX_VALUE)
            .mapToObj(Character::toString)
            .filter(letter -> Keys.clean(letter).isEmpty())
            .collect(Collectors.joining());

    private Conformed() {}

    /** Empty where the exported SQL can read the column as it is. */
    static Optional<Column> of(StructField column, Field field, Options options) {
        DataType type = column.dataType();
        ColumnType own = SqlCells.type(type)
                .orElseThrow(() -> new InputException("the model cannot read column " + ColumnNames.quoted(field.name())
                        + ", whose type is " + type.typeName()));
        if (field.type() == ColumnType.TEXT) {
            return Optional.of(cleaned(SqlCells.text(column, options), field));
        }
        if (own == field.type()) {
            boolean ready = column.name().equals(field.name())
                    && !options.has(Reading.MISSING)
                    && !(type instanceof FloatType || type instanceof TimestampType);
            return ready ? Optional.empty() : Optional.of(SqlCells.value(column, options));
        }
        Column text = SqlCells.text(column, options);
        Column read = functions
                .udf(new Parse(field.name(), field.type(), options), DataTypes.DoubleType)
                .apply(text);
        if (field.type() == ColumnType.DATE) {
            Column millis = functions.round(read.multiply(1000)).cast("long");
            return Optional.of(functions.timestamp_add("MILLISECOND", millis, SqlCells.epoch()));
        }
        return Optional.of(
                comma(options)
                        ? read
                        : functions
                                .when(text.rlike(PLAIN_NUMBER), text.cast("double"))
                                .otherwise(read));
    }

    /** As {@link Keys#clean}. SQL cannot compose accents, so Java does, where a category has one. */
    private static Column cleaned(Column text, Field field) {
        Column bare = functions.btrim(text, functions.lit(PADDING));
        if (field.categories().stream().allMatch(name -> Normalizer.isNormalized(name, Normalizer.Form.NFD))) {
            return bare;
        }
        UDF1<@Nullable String, String> composed = cell -> cell == null ? "" : Keys.clean(cell);
        return functions.udf(composed, DataTypes.StringType).apply(text);
    }

    private static boolean comma(Options options) {
        return options.get(Reading.DECIMAL).filter("comma"::equals).isPresent();
    }

    /** Reads a number or a date that is stored as text. It sees one cell, so only the options can settle a convention. */
    private record Parse(String column, ColumnType type, Options options)
            implements UDF1<@Nullable String, @Nullable Double> {
        @Override
        public @Nullable Double call(@Nullable String stored) {
            String cell = stored == null ? "" : Keys.clean(stored);
            if (cell.isEmpty()) {
                return null;
            }
            Converter converter = new Converter(column, type, new Habits("", "row", options, '\0'), false);
            converter.observe(comma(options) ? "0,5" : "0.5", 0);
            try {
                double value = converter.value(cell, 0);
                return Double.isNaN(value) ? null : value;
            } catch (InputException e) {
                // Its own message would cite rows that are not in the data.
                throw new InputException("column " + ColumnNames.quoted(column) + ": cannot read "
                        + ColumnNames.quoted(cell) + " as a "
                        + type.name().toLowerCase(Locale.ROOT)
                        + "; cast the column, or set the option missing or "
                        + (type == ColumnType.DATE ? "date-order" : "decimal"));
            }
        }
    }
}
