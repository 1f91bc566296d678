/** The rules of Lasker Morris, as a library. Start at {@link dev.parlor.morris.Position}. */
@NullMarked
package dev.parlor.morris;

import org.jspecify.annotations.NullMarked;
