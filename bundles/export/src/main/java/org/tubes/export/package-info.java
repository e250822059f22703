/** Models as SQL and HTML. */
@NullMarked
package org.tubes.export;

import org.jspecify.annotations.NullMarked;
