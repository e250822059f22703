/** The single checklist with the fewest mistakes. */
@NullMarked
package org.tubes.checklist;

import org.jspecify.annotations.NullMarked;
