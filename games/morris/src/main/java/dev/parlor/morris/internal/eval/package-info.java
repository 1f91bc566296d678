/** Internal: the learned evaluation. */
@NullMarked
package dev.parlor.morris.internal.eval;

import org.jspecify.annotations.NullMarked;
