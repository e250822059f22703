package org.tubes.spark;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.tubes.api.Options;
import org.tubes.model.InputException;
import org.tubes.support.ColumnNames;

/** What both stages make of their {@link SharedParams}. */
final class Stages {
    private Stages() {}

    static <T> Optional<T> value(Params stage, Param<T> param) {
        return stage.isDefined(param) ? Optional.of(stage.getOrDefault(param)) : Optional.empty();
    }

    static String prediction(SharedParams stage) {
        return value(stage, stage.predictionCol()).orElse("prediction");
    }

    static void addOption(SharedParams stage, String name, String value) {
        stage.set(
                stage.options(),
                Stream.concat(pairs(stage), Stream.of(name + "=" + value)).toArray(String[]::new));
    }

    static Options options(SharedParams stage) {
        Options options = Options.NONE;
        for (String pair : pairs(stage).toList()) {
            String[] sides = pair.replaceFirst("^--", "").split("=", 2);
            options = options.with(sides[0], sides.length == 2 ? sides[1] : "true");
        }
        return options;
    }

    private static Stream<String> pairs(SharedParams stage) {
        return value(stage, stage.options()).stream().flatMap(Arrays::stream);
    }

    /** The schema with the stage's results added. */
    static StructType withResults(SharedParams stage, StructType schema, boolean numeric) {
        StructType result = add(schema, prediction(stage), numeric ? DataTypes.DoubleType : DataTypes.StringType);
        return value(stage, stage.probabilityCol())
                .map(name -> add(result, name, DataTypes.createMapType(DataTypes.StringType, DataTypes.DoubleType)))
                .orElse(result);
    }

    private static StructType add(StructType schema, String name, DataType type) {
        if (Arrays.stream(schema.fieldNames()).anyMatch(name::equalsIgnoreCase)) {
            throw new InputException("the DataFrame already has a column " + ColumnNames.quoted(name)
                    + "; drop it, or give the result another name");
        }
        return schema.add(name, type);
    }
}
