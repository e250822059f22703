/** The Java side of the benchmark. */
@NullMarked
package org.tubes.benchmarks;

import org.jspecify.annotations.NullMarked;
