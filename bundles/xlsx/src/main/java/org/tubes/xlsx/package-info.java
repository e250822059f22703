/** Excel workbooks. */
@NullMarked
package org.tubes.xlsx;

import org.jspecify.annotations.NullMarked;
