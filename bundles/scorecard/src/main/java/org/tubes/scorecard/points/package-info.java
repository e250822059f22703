/** From logits to the printed card: whole points, lines and the cut-off. */
@NullMarked
package org.tubes.scorecard.points;

import org.jspecify.annotations.NullMarked;
