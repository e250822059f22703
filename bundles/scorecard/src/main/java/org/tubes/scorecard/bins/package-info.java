/** The rows that are learned from, with each column and tube cut into bins. */
@NullMarked
package org.tubes.scorecard.bins;

import org.jspecify.annotations.NullMarked;
