/** Internal: exact endgames. {@code Solver} writes the tables, and {@code Tablebase} reads them. */
@NullMarked
package dev.parlor.morris.internal.endgame;

import org.jspecify.annotations.NullMarked;
