/** Internal: tournaments. Start at {@link dev.parlor.tournament.internal.Tournament}. */
@NullMarked
package dev.parlor.tournament.internal;

import org.jspecify.annotations.NullMarked;
