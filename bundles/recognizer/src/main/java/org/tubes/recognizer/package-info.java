/** Verdicts, reasons and refusals. Scoring needs this bundle, the model and the API, and no plug-in. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.recognizer;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
