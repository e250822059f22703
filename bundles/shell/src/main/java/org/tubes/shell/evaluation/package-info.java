/** The commands that measure models. */
@NullMarked
package org.tubes.shell.evaluation;

import org.jspecify.annotations.NullMarked;
