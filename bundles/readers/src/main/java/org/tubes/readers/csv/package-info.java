/** Delimited text. */
@NullMarked
package org.tubes.readers.csv;

import org.jspecify.annotations.NullMarked;
