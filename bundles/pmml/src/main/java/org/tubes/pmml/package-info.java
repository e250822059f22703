/** A model as a PMML 4.4 document. */
@NullMarked
package org.tubes.pmml;

import org.jspecify.annotations.NullMarked;
