/** Internal: the commands that play many games, and report on them. */
@NullMarked
package dev.parlor.cli.internal.tournament;

import org.jspecify.annotations.NullMarked;
