/** Internal: lists of moves, and the course referee's log. */
@NullMarked
package dev.parlor.io.internal.gamefile;

import org.jspecify.annotations.NullMarked;
