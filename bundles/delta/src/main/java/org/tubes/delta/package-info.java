/** The stock rules that choose essential features and centres. */
@NullMarked
package org.tubes.delta;

import org.jspecify.annotations.NullMarked;
