/** Models, verdicts and reasons in words, shared by everything that shows them. */
@Export
@Version("0.1.0")
@NullMarked
package org.tubes.recognizer.wording;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
