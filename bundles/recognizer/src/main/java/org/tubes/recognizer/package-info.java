/** Verdicts, reasons and refusals. */
@NullMarked
package org.tubes.recognizer;

import org.jspecify.annotations.NullMarked;
