/** The attribute-relation file format. */
@NullMarked
package org.tubes.readers.arff;

import org.jspecify.annotations.NullMarked;
