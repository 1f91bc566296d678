/** Internal: gets a stored tournament's games played, here or on many machines. */
@NullMarked
package dev.parlor.tournament.internal.run;

import org.jspecify.annotations.NullMarked;
