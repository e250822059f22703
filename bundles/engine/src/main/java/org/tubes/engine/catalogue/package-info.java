/** The plug-ins now installed, in a framework or on a class path. */
@NullMarked
package org.tubes.engine.catalogue;

import org.jspecify.annotations.NullMarked;
