package org.tubes.spark.rows;

import java.io.Serializable;
import org.tubes.model.Table;

/**
 * What an executor caches: a typed piece without the rows that have no class or weigh nothing.
 *
 * @param before the rows kept earlier in its partition
 */
record Stored(int partition, long before, Table rows, int unlabelled, int weightless) implements Serializable {}
