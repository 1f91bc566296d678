/** The contract that a game implements. Start at {@link dev.parlor.game.Game}. */
@NullMarked
package dev.parlor.game;

import org.jspecify.annotations.NullMarked;
