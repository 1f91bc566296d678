/** Internal: plays single games of a tournament or a comparison, and many of them side by side. */
@NullMarked
package dev.parlor.tournament.internal.play;

import org.jspecify.annotations.NullMarked;
