package org.tubes.spark.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.model.ColumnType;
import org.tubes.model.InputException;
import org.tubes.support.ColumnNames;

/**
 * What the options make of each column, under the names that the table gives them.
 *
 * @param features the columns to learn from
 * @param types those that {@code --type} states
 */
public record Roles(
        ColumnNames names,
        String label,
        Optional<String> weight,
        List<String> features,
        Map<String, ColumnType> types) {

    static Roles of(String table, List<String> columns, Options options) {
        ColumnNames names = new ColumnNames(table, columns);
        String label = names.require(
                options.get(Option.LABEL)
                        .orElseThrow(() -> new InputException("name the column to predict with --label COLUMN")),
                "--label");
        Optional<String> weight = options.get(Option.WEIGHT).map(name -> names.require(name, "--weight"));
        if (weight.filter(label::equals).isPresent()) {
            throw new InputException(
                    "--weight and --label both name " + ColumnNames.quoted(label) + "; weigh by another column");
        }
        options.all(Reading.TYPE).forEach(given -> names.require(given.getKey(), "--type"));
        List<String> features = new ArrayList<>(columns);
        features.removeAll(new HashSet<>(names.listed(options, Option.IGNORE)));
        features.remove(label);
        weight.ifPresent(features::remove);
        Map<String, ColumnType> types = new HashMap<>(names.types(options));
        types.put(label, ColumnType.TEXT);
        return new Roles(names, label, weight, features, types);
    }

    /** The features, the label and any weight. */
    List<String> read() {
        List<String> read = new ArrayList<>(features);
        read.add(label);
        weight.ifPresent(read::add);
        return read;
    }
}
