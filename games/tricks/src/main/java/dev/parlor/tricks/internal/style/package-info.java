/** Quick ways to choose a card, without search. */
@NullMarked
package dev.parlor.tricks.internal.style;

import org.jspecify.annotations.NullMarked;
