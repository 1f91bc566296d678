/** The {@code morris} commands. */
@NullMarked
package dev.parlor.cli.internal.morris;

import org.jspecify.annotations.NullMarked;
