package org.tubes.spark.input;

import java.util.Set;
import org.apache.spark.api.java.JavaRDD;
import org.tubes.engine.prepare.Roles;
import org.tubes.model.Table;
import org.tubes.readers.pieces.PieceTyping;

/**
 * A table in pieces, in the order of its rows. A piece's text columns hold cells that are yet to be typed.
 *
 * @param unnamed the columns whose names were made up, which are no columns if they are empty too
 * @param texts the same rows in the same partitions, with perhaps only the text columns
 */
public record Input(
        PieceTyping.Schema schema,
        Roles roles,
        Set<String> unnamed,
        JavaRDD<Parcel<Table>> pieces,
        JavaRDD<Parcel<Table>> texts) {}
