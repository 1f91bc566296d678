/** Internal: the rules on bitboards, with no objects. */
@NullMarked
package dev.parlor.morris.internal.board;

import org.jspecify.annotations.NullMarked;
