/** A training set that stays on the executors. The driver decides from counts, by the rules of the core. */
@NullMarked
package org.tubes.spark.rows;

import org.jspecify.annotations.NullMarked;
