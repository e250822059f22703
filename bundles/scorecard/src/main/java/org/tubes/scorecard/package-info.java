/** The default method: tubes that give points. */
@NullMarked
package org.tubes.scorecard;

import org.jspecify.annotations.NullMarked;
