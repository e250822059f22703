/** The objective, and the Newton steps that choose indicators and raise it. */
@NullMarked
package org.tubes.scorecard.fit;

import org.jspecify.annotations.NullMarked;
