/** What cells mean: numbers, dates, gaps and text. */
@NullMarked
package org.tubes.readers.types;

import org.jspecify.annotations.NullMarked;
