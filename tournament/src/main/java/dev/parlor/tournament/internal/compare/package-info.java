/** Internal: finds out which of two players is the stronger. */
@NullMarked
package dev.parlor.tournament.internal.compare;

import org.jspecify.annotations.NullMarked;
