/** A model as SQL: {@link org.tubes.export.sql.Scoring} holds the expressions, and the exporter makes a query of them. */
@NullMarked
package org.tubes.export.sql;

import org.jspecify.annotations.NullMarked;
