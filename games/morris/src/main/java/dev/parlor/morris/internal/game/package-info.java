/** Internal: Lasker Morris as one of Parlor's games. */
@NullMarked
package dev.parlor.morris.internal.game;

import org.jspecify.annotations.NullMarked;
