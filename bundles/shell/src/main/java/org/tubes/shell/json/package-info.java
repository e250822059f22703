/** Results for programs to read. */
@NullMarked
package org.tubes.shell.json;

import org.jspecify.annotations.NullMarked;
