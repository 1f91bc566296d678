/** Measures the referee. */
@NullMarked
package dev.parlor.bench.referee;

import org.jspecify.annotations.NullMarked;
