/** The commands, for one-shot runs and the Gogo console. */
@NullMarked
package org.tubes.shell;

import org.jspecify.annotations.NullMarked;
