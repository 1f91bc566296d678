/** The lobby: players, and the one object that knows whose turn it is. Nothing here prints. */
@NullMarked
package dev.parlor.lobby;

import org.jspecify.annotations.NullMarked;
