/** Records: a game's events as JSON Lines, written as they happen and checked when they are read. */
@NullMarked
package dev.parlor.record;

import org.jspecify.annotations.NullMarked;
