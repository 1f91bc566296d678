/** Internal: the {@code parlor tricks} commands. */
@NullMarked
package dev.parlor.tricks.internal.command;

import org.jspecify.annotations.NullMarked;
