/** From a table to a training set. The decisions are functions of counts, wherever the rows are. */
@NullMarked
package org.tubes.engine.prepare;

import org.jspecify.annotations.NullMarked;
