/** Internal: puts a game, live or replayed, into words and JSON. */
@NullMarked
package dev.parlor.cli.internal.show;

import org.jspecify.annotations.NullMarked;
