/** The model file. */
@NullMarked
package org.tubes.store;

import org.jspecify.annotations.NullMarked;
