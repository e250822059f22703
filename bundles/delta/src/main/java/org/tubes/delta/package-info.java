/** The stock rules for essential features. */
@NullMarked
package org.tubes.delta;

import org.jspecify.annotations.NullMarked;
