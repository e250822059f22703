/** What {@code spark-submit} runs. */
@NullMarked
package org.tubes.spark.command;

import org.jspecify.annotations.NullMarked;
