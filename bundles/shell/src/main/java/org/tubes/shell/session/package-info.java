/** The commands about the installation and the session. */
@NullMarked
package org.tubes.shell.session;

import org.jspecify.annotations.NullMarked;
