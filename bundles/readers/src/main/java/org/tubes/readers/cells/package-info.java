/** Cells on their way from a reader to a column, held without an object each. */
@NullMarked
package org.tubes.readers.cells;

import org.jspecify.annotations.NullMarked;
