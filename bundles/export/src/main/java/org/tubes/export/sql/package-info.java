/** A model as SQL: {@link org.tubes.export.sql.Scoring} holds the expressions, and the exporter makes a query of them. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.export.sql;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
