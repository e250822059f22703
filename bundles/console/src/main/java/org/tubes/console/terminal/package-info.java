/** The console and script runner of the stand-alone launcher. Other containers bring their own. */
@NullMarked
package org.tubes.console.terminal;

import org.jspecify.annotations.NullMarked;
