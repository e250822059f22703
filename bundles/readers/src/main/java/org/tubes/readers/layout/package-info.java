/** Where the table lies among a file's rows: its header, and what stands above and below it. */
@NullMarked
package org.tubes.readers.layout;

import org.jspecify.annotations.NullMarked;
