/**
 * The trick game as a library. Shuffle a {@link dev.parlor.tricks.Deck}, play a {@link dev.parlor.tricks.Deal} card by
 * card or with four of {@link dev.parlor.tricks.Player}, and score it with {@link dev.parlor.tricks.Totals}.
 */
@NullMarked
package dev.parlor.tricks;

import org.jspecify.annotations.NullMarked;
