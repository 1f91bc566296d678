/** The trick game as Parlor plays it: several deals, the protocol, the text, and the built-in players. */
@NullMarked
package dev.parlor.tricks.internal.game;

import org.jspecify.annotations.NullMarked;
