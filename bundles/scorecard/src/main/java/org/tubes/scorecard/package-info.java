/** The default method: a card of tables and tubes that give points. */
@NullMarked
package org.tubes.scorecard;

import org.jspecify.annotations.NullMarked;
