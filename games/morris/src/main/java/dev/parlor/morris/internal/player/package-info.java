/** Internal: the engine as a player. */
@NullMarked
package dev.parlor.morris.internal.player;

import org.jspecify.annotations.NullMarked;
