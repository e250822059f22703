package org.tubes.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.tubes.api.Options;
import org.tubes.export.sql.Dialect;
import org.tubes.export.sql.Scoring;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;
import org.tubes.support.ColumnNames;

/** Adds a model's answers to a DataFrame, as the expressions of the SQL exporter. */
final class Scorer {
    private final Model model;

    /** The columns that the model reads in another form wait under other names meanwhile. */
    private final Map<String, String> aside = new LinkedHashMap<>();

    private final Map<String, Column> conformed = new LinkedHashMap<>();
    private final Scoring scoring;

    /** Throws an {@link InputException} if the schema lacks a column that the model reads. */
    Scorer(Model model, StructType schema, Options options) {
        this.model = model;
        List<String> columns = List.of(schema.fieldNames());
        ColumnNames names = new ColumnNames("the DataFrame", columns);
        for (Field field : model.fields()) {
            StructField column = schema.apply(names.require(field.name(), "the model"));
            if (Conformed.of(column, field, options).isPresent()) {
                String other = aside.computeIfAbsent(column.name(), name -> Identifiable.randomUID("tubes"));
                StructField renamed = new StructField(other, column.dataType(), true, column.metadata());
                conformed.put(
                        field.name(), Conformed.of(renamed, field, options).orElseThrow());
            }
        }
        scoring = Scoring.of(model, Dialect.SPARK, columns);
    }

    /** The class as spelled in training, and null on refusal. */
    Column prediction() {
        return functions.expr(scoring.prediction()).cast("string");
    }

    /** A map from each class to its probability. */
    Column probabilities() {
        if (!(model.decision() instanceof Scorecard card)) {
            throw new InputException("only a scorecard gives probabilities, and this model's method is "
                    + model.provenance().method() + "; leave probabilityCol unset");
        }
        Column[] logits = new Column[model.classes().size()];
        Arrays.setAll(
                logits,
                c -> functions
                        .col(scoring.points().get(c))
                        .multiply(card.odds().logitPerPoint())
                        .plus(card.odds().offsets().get(c)));
        Column largest = functions.greatest(logits);
        Column[] odds = new Column[logits.length];
        Arrays.setAll(odds, c -> functions.exp(logits[c].minus(largest)));
        Column total = Arrays.stream(odds).reduce(Column::plus).orElseThrow();
        List<Column> entries = new ArrayList<>();
        for (int c = 0; c < odds.length; c++) {
            entries.add(functions.lit(model.classes().get(c)));
            entries.add(odds[c].divide(total));
        }
        return functions.map(entries.toArray(Column[]::new));
    }

    /** The frame with these columns added, which may read {@link #prediction} and {@link #probabilities}. */
    Dataset<Row> with(Dataset<?> frame, Map<String, Column> results) {
        Dataset<Row> scored = frame.toDF().withColumnsRenamed(aside).withColumns(conformed);
        for (Scoring.Layer layer : scoring.layers()) {
            Map<String, Column> values = new LinkedHashMap<>();
            layer.values().forEach(value -> values.put(value.name(), functions.expr(value.sql())));
            scored = scored.withColumns(values);
        }
        for (Map.Entry<String, Column> result : results.entrySet()) {
            scored = scored.withColumn(result.getKey(), result.getValue());
        }
        Map<String, String> back = new LinkedHashMap<>();
        aside.forEach((name, other) -> back.put(other, name));
        return scored.drop(scoring.names().toArray(String[]::new))
                .drop(conformed.keySet().toArray(String[]::new))
                .withColumnsRenamed(back);
    }
}
