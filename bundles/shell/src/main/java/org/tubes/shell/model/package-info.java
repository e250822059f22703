/** The commands that learn, show and apply a model. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.shell.model;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
