/** Internal: the commands for people who write programs. */
@NullMarked
package dev.parlor.cli.internal.author;

import org.jspecify.annotations.NullMarked;
