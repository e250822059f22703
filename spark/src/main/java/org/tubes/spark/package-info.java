/** Tubes as stages of Spark ML. */
@NullMarked
package org.tubes.spark;

import org.jspecify.annotations.NullMarked;
