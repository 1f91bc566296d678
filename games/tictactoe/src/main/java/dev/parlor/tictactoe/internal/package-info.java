/** Tic-tac-toe. docs/adding-a-game.md walks through it. */
@NullMarked
package dev.parlor.tictactoe.internal;

import org.jspecify.annotations.NullMarked;
