/** Internal: running a program under bubblewrap. */
@NullMarked
package dev.parlor.referee.internal.confinement;

import org.jspecify.annotations.NullMarked;
