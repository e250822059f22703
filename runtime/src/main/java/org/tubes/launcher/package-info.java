/** Starts Felix with the bundles of an installation. */
@NullMarked
package org.tubes.launcher;

import org.jspecify.annotations.NullMarked;
