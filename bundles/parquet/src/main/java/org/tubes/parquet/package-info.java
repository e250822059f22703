/** Parquet files. */
@NullMarked
package org.tubes.parquet;

import org.jspecify.annotations.NullMarked;
