/** What each column says by itself: where to cut it, and its smooth curve. */
@NullMarked
package org.tubes.scorecard.tables;

import org.jspecify.annotations.NullMarked;
