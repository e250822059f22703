/** Files to tables. */
@NullMarked
package org.tubes.readers;

import org.jspecify.annotations.NullMarked;
