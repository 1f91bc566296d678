/** Internal: runs one game. Start at {@link dev.parlor.referee.internal.Match}. */
@NullMarked
package dev.parlor.referee.internal;

import org.jspecify.annotations.NullMarked;
