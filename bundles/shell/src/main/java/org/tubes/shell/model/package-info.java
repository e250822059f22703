/** The commands that learn, show and apply a model. */
@NullMarked
package org.tubes.shell.model;

import org.jspecify.annotations.NullMarked;
