/** Internal: the {@code parlor morris} commands. */
@NullMarked
package dev.parlor.morris.internal.command;

import org.jspecify.annotations.NullMarked;
