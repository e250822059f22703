/** The commands in the Gogo console and its scripts. */
@NullMarked
package org.tubes.console;

import org.jspecify.annotations.NullMarked;
