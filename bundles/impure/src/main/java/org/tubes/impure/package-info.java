/** The paper's impure tubes. */
@NullMarked
package org.tubes.impure;

import org.jspecify.annotations.NullMarked;
