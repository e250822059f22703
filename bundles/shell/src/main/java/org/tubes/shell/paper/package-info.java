/** The commands that follow the paper step by step. */
@NullMarked
package org.tubes.shell.paper;

import org.jspecify.annotations.NullMarked;
