/** What plug-ins implement and what Java programs call. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
