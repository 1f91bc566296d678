/** Internal: what a tournament is, as a user writes it and as it is stored. */
@NullMarked
package dev.parlor.tournament.internal.definition;

import org.jspecify.annotations.NullMarked;
