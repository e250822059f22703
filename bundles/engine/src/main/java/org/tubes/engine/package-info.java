/** The catalogue of plug-ins and the facade over it. */
@NullMarked
package org.tubes.engine;

import org.jspecify.annotations.NullMarked;
