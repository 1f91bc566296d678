/** The trick game as a library. Start at {@link dev.parlor.tricks.Deck} and {@link dev.parlor.tricks.Deal}. */
@NullMarked
package dev.parlor.tricks;

import org.jspecify.annotations.NullMarked;
