/** One training run: checking its options, guarding its plug-ins, and checking the model that comes out. */
@NullMarked
package org.tubes.engine.train;

import org.jspecify.annotations.NullMarked;
