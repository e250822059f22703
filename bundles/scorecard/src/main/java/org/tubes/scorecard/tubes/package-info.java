/** What columns say together: the paper's search, on what the card still gets wrong. */
@NullMarked
package org.tubes.scorecard.tubes;

import org.jspecify.annotations.NullMarked;
