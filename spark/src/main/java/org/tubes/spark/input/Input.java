package org.tubes.spark.input;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.tubes.model.Field;
import org.tubes.model.Table;

/**
 * A table in pieces, in the order of its rows.
 *
 * @param columns those that training needs; a text column holds cells that are yet to be typed
 * @param separator that of a CSV file, or else 0
 * @param texts the same rows in the same partitions, with perhaps only the text columns
 */
public record Input(
        String name,
        Roles roles,
        List<Field> columns,
        char separator,
        JavaRDD<Parcel<Table>> pieces,
        JavaRDD<Parcel<Table>> texts) {}
