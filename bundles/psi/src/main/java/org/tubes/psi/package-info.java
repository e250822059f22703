/** The stock measures of a tube's quality. */
@NullMarked
package org.tubes.psi;

import org.jspecify.annotations.NullMarked;
