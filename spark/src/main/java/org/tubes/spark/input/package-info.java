/** DataFrames and files as tables in pieces, on the executors. */
@NullMarked
package org.tubes.spark.input;

import org.jspecify.annotations.NullMarked;
