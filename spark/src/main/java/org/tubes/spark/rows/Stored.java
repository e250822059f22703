package org.tubes.spark.rows;

import java.io.Serializable;
import org.tubes.model.Table;

/** What an executor caches: a typed piece, and the number of its first row, which outlasts the loss of an executor. */
record Stored(long firstRow, Table rows) implements Serializable {}
