/** The model file, and conditions as text. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.store;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
