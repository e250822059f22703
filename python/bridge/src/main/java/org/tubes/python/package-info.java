/** The Java side of the Python package: whole columns cross as arrays, so that Python makes few calls. */
@NullMarked
package org.tubes.python;

import org.jspecify.annotations.NullMarked;
