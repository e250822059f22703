/** The paper's pure tubes. */
@NullMarked
package org.tubes.pure;

import org.jspecify.annotations.NullMarked;
