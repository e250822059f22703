/** Holding rows out, and bounding a scorecard's error on them. */
@NullMarked
package org.tubes.engine.certify;

import org.jspecify.annotations.NullMarked;
