/** The commands that read and describe a table. */
@NullMarked
package org.tubes.shell.data;

import org.jspecify.annotations.NullMarked;
