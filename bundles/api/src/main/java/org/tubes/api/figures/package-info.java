/** Measuring models: the calls, and the figures that they return. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.api.figures;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
