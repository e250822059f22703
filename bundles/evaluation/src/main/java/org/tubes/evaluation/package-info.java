/** Figures, cross-validation, paired tests, drift and error bounds. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.evaluation;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
