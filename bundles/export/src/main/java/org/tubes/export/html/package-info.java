/** A model as one self-contained page. The records here are what the templates beside them read. */
@NullMarked
package org.tubes.export.html;

import org.jspecify.annotations.NullMarked;
