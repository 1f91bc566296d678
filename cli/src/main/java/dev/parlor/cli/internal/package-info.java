/** Internal: the command line's entry point, and what its commands share. */
@NullMarked
package dev.parlor.cli.internal;

import org.jspecify.annotations.NullMarked;
