/** Internal: the commands that play one game. */
@NullMarked
package dev.parlor.cli.internal.match;

import org.jspecify.annotations.NullMarked;
