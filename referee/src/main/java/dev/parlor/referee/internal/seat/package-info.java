/** Internal: the seats of programs and of built-in players. */
@NullMarked
package dev.parlor.referee.internal.seat;

import org.jspecify.annotations.NullMarked;
