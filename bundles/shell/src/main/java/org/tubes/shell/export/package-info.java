/** The commands that write a model in another form. */
@NullMarked
package org.tubes.shell.export;

import org.jspecify.annotations.NullMarked;
