/** Immutable values: points, tubes, conditions, tables, models and verdicts. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.model;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
