/** The trick game's own commands. */
@NullMarked
package dev.parlor.cli.internal.tricks;

import org.jspecify.annotations.NullMarked;
